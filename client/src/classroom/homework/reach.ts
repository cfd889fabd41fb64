const PRIVATE_HOSTS = [
  /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/,
  /^\[(::1?\]|f[cd]\w\w:|fe[89ab]\w:)/,
  /\.(localhost|local|lan|internal|home|home\.arpa)$/,
  /^[\w-]+$/,
];

/** Whether an address surely leads nowhere from a home: it is this computer's, or its network's. */
export const isPrivateAddress = (url: string): boolean =>
  PRIVATE_HOSTS.some((pattern) => pattern.test(new URL(url).hostname));
