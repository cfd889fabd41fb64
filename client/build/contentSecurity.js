// The ESLint rule against markup that the pages' content security policy would block.

const message = "Svelte makes an inline style of this, which the content security policy blocks.";

/** Refuses `<Component --name="value">`. */
export const contentSecurityRule = {
  create: (context) => ({
    "SvelteAttribute[key.name=/^--/]": (node) => context.report({ node, message }),
  }),
};
