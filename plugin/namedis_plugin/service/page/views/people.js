// The middle column. Each layout also gives its hits in order, for the reader to step through.

import { h } from "../dom.js";
import { words } from "../language.js";
import { address, link, route } from "../route.js";
import { briefCard, fullCard } from "./card.js";
import { include } from "./correcting.js";
import { inOrder } from "./hit-list.js";
import { hitRow, rejectedRow } from "./hit.js";
import { fold, isBeingRead, listing } from "./listing.js";
import { badge } from "./naming.js";
import { summary } from "./summary.js";

export function people(scene) {
  const { nodes, sequence } = layoutOf(scene)(scene);
  return { nodes: [summary(scene), nodes], sequence };
}

function layoutOf(scene) {
  if (scene.rejected) return rejected;
  if (scene.showsVerdicts) return verdicts;
  if (scene.chosen) return onePerson;
  return scene.result.matched > 0 ? everyone : nothing;
}

function everyone(scene) {
  const recurring = scene.shownPeople.filter((person) => person.hits.length > 1);
  const once = scene.shownPeople
    .filter((person) => person.hits.length === 1)
    .map(({ hits }) => scene.hit(hits[0]));
  const holds = (person) => person.hits.some((id) => isBeingRead({ id }));
  const cards = listing("cards", recurring, (person) => h("li", briefCard(scene, person)), {
    first: 30,
    holds,
  });
  cards.classList.add("cards");
  const folded = fold({
    key: "once",
    title: words.mentionedOnce(once.length),
    hits: once,
    draw: (hit) => strangerRow(scene, hit),
    isOpen: recurring.length === 0,
  });
  return {
    nodes: [recurring.length > 0 && cards, folded],
    sequence: [...recurring.flatMap((person) => scene.hitsOf(person)), ...once],
  };
}

function onePerson(scene) {
  const person = scene.chosen;
  const near = scene.possibly(person).filter((other) => other.hits.length === 1);
  const hits = near.flatMap((other) => scene.hitsOf(other));
  return {
    nodes: [fullCard(scene, person), possible(scene, person, hits)],
    sequence: [...inOrder(scene.hitsOf(person)), ...hits],
  };
}

function verdicts(scene) {
  const person = scene.sought;
  const [matches, maybe, others] = ["match", "possible", "other"].map((verdict) =>
    scene.withVerdict(verdict),
  );
  const { examined, total } = scene.whole;
  const nobody = h(
    "section.panel.verdict",
    h("h2", words.nobodyMatches),
    h("p", words.nobodyExamined(examined, total), " ", periodNote() || words.nobodyAdvice),
  );
  const rest = { key: "others", title: words.somebodyElse(others.length), hits: others };
  return {
    nodes: [
      person.hits.length > 0 ? fullCard(scene, person) : nobody,
      possible(scene, person, maybe),
      fold({ ...rest, draw: (hit) => strangerRow(scene, hit) }),
    ],
    sequence: [...inOrder(matches), ...maybe, ...others],
  };
}

function possible(scene, person, hits) {
  const accept = (hit) => h("button.end", { onclick: () => include(person, hit) }, words.include);
  const draw = (hit) =>
    hitRow(
      scene,
      { ...hit, possibly: null, verdict: "possible" },
      { action: person.hits.length > 0 && accept(hit) },
    );
  return fold({
    key: "possible",
    title: words.mayBelong(hits.length),
    note: words.notCounted,
    hits,
    draw,
    isOpen: true,
  });
}

function rejected(scene) {
  const heading = h("header", words.setAside(scene.rejected.length));
  return {
    nodes: h("section.panel.fold", heading, listing("rejected", scene.rejected, rejectedRow)),
    sequence: scene.rejected,
  };
}

function nothing({ whole }) {
  const note = periodNote();
  const none = note ? [words.noneInPeriod(whole.name), note] : words.noneFound(whole.name, whole.examined);
  const [title, advice] = whole.matched > 0 ? words.noneFiltered : none;
  return { nodes: h("section.panel.verdict", h("h2", title), h("p", advice)), sequence: [] };
}

/** If dates were given, they are the likeliest reason for finding nobody. */
function periodNote() {
  const [since, until] = ["since", "until"].map((end) => route().get(end)?.trim());
  return (since || until) && words.periodOnly(since, until);
}

/** A hit shown away from its person's card. */
function strangerRow(scene, hit) {
  const person = scene.person(hit.person);
  const who = link("a.who.clipped", address({ person: person.id, hit: null }), {}, person.label);
  return hitRow(scene, hit, { lead: [badge(person), who] });
}
