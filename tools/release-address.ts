// Where a release will be published: the GitHub repository that it is made from.
import { spawnSync } from "node:child_process";

const GITHUB_REMOTE = /^(?:\w+:\/\/)?(?:[^@/]+@)?github\.com(?::\d+\/|[:/])([\w-]+\/[\w.-]+?)(?:\.git)?\/?$/i;

export function originOf(checkout: string): string | undefined {
  const { status, stdout } = spawnSync("git", ["remote", "get-url", "origin"], { cwd: checkout, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** Other hosts lay out their releases differently, so they give no address. A remote's credentials are left behind. */
export function repositoryAddress(environment: NodeJS.ProcessEnv, remote = ""): string | undefined {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = environment;
  if (server && repository) return `${server}/${repository}`;
  const name = GITHUB_REMOTE.exec(remote)?.[1];
  return name && `https://github.com/${name}`;
}

/** Foundry polls `manifest` for updates, so it follows the latest release. `download` stays with this one. */
export function manifestAddresses(repository: string, version: string): Record<string, string> {
  return {
    url: repository,
    bugs: `${repository}/issues`,
    changelog: `${repository}/blob/v${version}/CHANGELOG.md`,
    manifest: `${repository}/releases/latest/download/module.json`,
    download: `${repository}/releases/download/v${version}/sickbed.zip`,
  };
}
