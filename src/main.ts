import { api } from "./api.ts";
import { registerDiseaseSheet } from "./apps/disease-sheet.ts";
import { registerDiseaseModel } from "./dnd5e/disease-model.ts";
import { registerHealingHooks } from "./dnd5e/healing.ts";
import { registerRestHooks } from "./dnd5e/rests.ts";
import { registerRollModifiers } from "./dnd5e/roll-modifiers.ts";
import { registerTriggerHooks } from "./dnd5e/triggers.ts";
import { redrawOnChange } from "./foundry/cards/redraw.ts";
import { registerCards } from "./foundry/cards/render.ts";
import { takeCensus } from "./foundry/census.ts";
import { registerDeeds } from "./foundry/deeds.ts";
import { registerDrops } from "./foundry/drops.ts";
import { startResolver } from "./foundry/resolver.ts";
import { offerScenarios } from "./foundry/scenarios.ts";
import { MODULE, registerSettings } from "./foundry/settings.ts";
import { watchForTriggers } from "./foundry/sightings.ts";
import { announceCases } from "./foundry/summaries.ts";
import { t } from "./foundry/text.ts";
import { ward } from "./foundry/ward.ts";

Hooks.once("init", () => {
  Object.assign(game.modules.get(MODULE) ?? {}, { api });
  registerSettings();
  registerDiseaseModel();
  registerDiseaseSheet();
  registerCards();
  registerDrops();
  registerDeeds();
  registerRestHooks(ward);
  registerHealingHooks(ward);
  registerTriggerHooks(ward);
  registerRollModifiers(ward, (modifier) => t("reliesOnSight", { modifier }));
  offerScenarios();
});

Hooks.once("ready", () => {
  takeCensus();
  redrawOnChange();
  announceCases();
  watchForTriggers();
  startResolver();
});
