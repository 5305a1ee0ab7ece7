import { defineConfig } from "@playwright/test";
import pageConfig from "../page/playwright.config.js";

const { webServer, ...shared } = pageConfig;

// One worker, so that each package is installed once.
export default defineConfig({ ...shared, workers: 1, timeout: 900_000 });
