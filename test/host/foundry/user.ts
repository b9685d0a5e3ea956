import { isGM } from "../common/ownership.ts";
import { WorldCollection } from "./collection.ts";
import { presentUsers } from "./connection.ts";
import { Document } from "./document.ts";

export class User extends Document {
  static documentName = "User";

  /** Known only to the user's own client. */
  targets = new Set();

  get active() {
    return presentUsers.has(this.id);
  }

  get isGM() {
    return isGM(this);
  }

  get isSelf() {
    return this.id === game.userId;
  }

  get isActiveGM() {
    return this === game.users.activeGM;
  }
}

export class Users extends WorldCollection {
  /** Every client picks the same one: the highest role, then the lowest id. */
  get activeGM() {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }
}
