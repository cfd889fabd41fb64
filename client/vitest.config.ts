import { defineConfig, mergeConfig } from "vitest/config";
import vite from "./vite.config.ts";

// Without the condition, a test that mounts a component would get Svelte's build for servers.
export default mergeConfig(vite, defineConfig({ resolve: { conditions: ["browser"] } }));
