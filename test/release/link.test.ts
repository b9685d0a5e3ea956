import { mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { linkModule } from "../../tools/module-link.ts";
import { put, scratch } from "./scratch.ts";

describe("linking into Foundry", () => {
  const link = (folder: string) => linkModule(join(scratch, "dist"), join(scratch, folder));
  const target = () => join(scratch, "My Foundry/Data/modules/sickbed");

  beforeEach(() => {
    put("dist/module.json");
    put("My Foundry/Data/worlds/README.txt");
  });

  it("takes the user data folder or its Data folder, again and again", () => {
    for (const folder of ["My Foundry", "My Foundry/Data/", "My Foundry"]) {
      expect(link(folder)).toBe(target());
      expect(realpathSync(target())).toBe(join(scratch, "dist"));
    }
  });

  it("replaces a link to a checkout that has moved", () => {
    mkdirSync(dirname(target()));
    symlinkSync(join(scratch, "gone"), target(), "junction");
    expect(realpathSync(link("My Foundry"))).toBe(join(scratch, "dist"));
  });

  it("leaves an installed copy alone", () => {
    put("My Foundry/Data/modules/sickbed/module.json", "mine");
    expect(() => link("My Foundry")).toThrow("is not a link");
    expect(readFileSync(join(target(), "module.json"), "utf8")).toBe("mine");
  });

  it("says what is missing", () => {
    expect(() => link("Nowhere")).toThrow("There is no folder at");
    expect(() => link("dist")).toThrow("has no Data folder");
    rmSync(join(scratch, "dist/module.json"));
    expect(() => link("My Foundry")).toThrow("npm run build");
  });
});
