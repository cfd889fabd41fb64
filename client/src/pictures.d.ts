declare module "pictures:*" {
  const urls: Record<string, string>;
  export default urls;
}
