// Lists everyone who is ill, for the GM.
await game.modules.get("sickbed").api.openWard();
