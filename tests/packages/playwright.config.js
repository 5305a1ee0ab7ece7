import { defineConfig } from "@playwright/test";
import pageConfig from "../page/playwright.config.js";

const { webServer, projects, ...shared } = pageConfig;

// One worker, so that each package is installed once.
export default defineConfig({ ...shared, projects: projects.slice(0, 1), workers: 1, timeout: 900_000 });
