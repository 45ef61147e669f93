import assert from "node:assert/strict";
import type { Locator, Page } from "playwright-core";
import { encodeShare, type Shared } from "../../client/share/share_link.ts";
import { bitCount, browserTest, course, press, settle } from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText } from "./waiting.ts";

const lessonOf = (id: string) => course.lessons.find((lesson) => lesson.id === id)!;
const changes = (page: Page) => page.locator(".interventions li");

function link(id: string, shared: Partial<Shared>) {
  return `lessons/${id}/${encodeShare({ files: lessonOf(id).files, ...shared })}`;
}

async function setLatency(page: Page, ms: number) {
  await page.locator(".network-settings summary").click();
  await page.getByRole("slider", { name: "Latency, one way" }).fill(`${ms}`);
  await page.keyboard.press("Escape");
  await settle(page);
}

/** Whether each element lies wholly inside its parent's box. */
function areUnclipped(elements: Locator) {
  return elements.evaluateAll((all) =>
    all.map((element) => {
      const [own, box] = [element, element.parentElement!].map((it) => it.getBoundingClientRect());
      return own.top >= box.top - 1 && own.bottom <= box.bottom + 1 && own.right <= box.right + 1;
    })
  );
}

const NUMBERED_DROP = { kind: "drop", from: "server", to: "client1", ordinal: 6 } as const;

browserTest(
  "a drop that another latency undoes says so, and loses no other packet",
  link("skipped-values", { experiment: { interventions: [NUMBERED_DROP] } }),
  async (page) => {
    const notice = page.locator(".interventions [role=status]");
    const lost = () => page.locator(".scrubber .lost-marks").first().getAttribute("d").then(Boolean);
    await settle(page);
    await assertBecomes(lost, true);
    await setLatency(page, 150);
    await assertText(notice, /^No longer lost: Generator.Charge\..*333 ms/);
    await assertBecomes(lost, false);
    await assertText(page.locator(".field-table"), /Charge/);
    await setLatency(page, 50);
    await assertBecomes(lost, true);
    await assertNoText(notice, /No longer/);
  },
);

browserTest("a double click acts once, and every change is in view", "lessons/skipped-values/", async (page) => {
  await settle(page);
  await page.getByRole("button", { name: "Drop", exact: true }).dblclick();
  await assertCount(changes(page), 1);
  await page.getByRole("button", { name: "Crank", exact: true }).dblclick();
  await assertCount(changes(page), 2);
  for (let count = 0; count < 6; count++) await press(page, "Player 2 joins");
  await assertBecomes(() => areUnclipped(changes(page)), Array(8).fill(true));
  await changes(page).nth(3).getByRole("button").dblclick();
  await assertCount(changes(page), 7);
});

browserTest(
  "a dormant actor is a warning only where its value differs, and the total is grouped",
  link("dormancy", { files: lessonOf("dormancy").solution }),
  async (page) => {
    const total = page.getByTestId("bit-count");
    const digits = `${await bitCount(page)}`;
    assert.equal(await total.textContent(), digits);
    const drawn = await total.locator("span").evaluateAll((groups) =>
      groups.map((group) => getComputedStyle(group, "::before").content.replace(/none|"/g, "") + group.textContent)
    );
    assert.equal(drawn.join(""), Number(digits).toLocaleString("en"));

    await page.getByRole("tab", { name: "Who gets what" }).click();
    await assertText(page.locator('[data-property="Wall1.Health"]'), /✓ dormant/);
    await assertCount(page.locator(".property-grid .badge.warning"), 0);
    await press(page, "Write Wall1's health with no flush");
    await assertCount(page.locator('[data-property="Wall1.Health"] .badge.warning'), 2);
  },
);

const LONG_ARRAY = `UCLASS() class ABox : public AActor { GENERATED_BODY()
public:
  ABox() { bReplicates = bAlwaysRelevant = true; }
  UPROPERTY(Replicated) TArray<int32> Items;
  virtual void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override {
    Super::GetLifetimeReplicatedProps(OutLifetimeProps);
    DOREPLIFETIME(ABox, Items);
  }
};`;
const FILLING = `sources: [Box.h]
actors: [{ name: Box, class: ABox }]
steps: [{ on: server, do: "for (int32 I = 0; I < 150; ++I) Box->Items.Add(1000 + I);" }, { waitMs: 400 }]`;
const FILES = [
  { name: "Box.h", text: LONG_ARRAY },
  { name: "scenario.yaml", text: FILLING },
  ...Array.from({ length: 7 }, (_, index) => ({ name: `InventoryComponent${index}.h`, text: "" })),
];

browserTest(
  "the playground shows every file's tab and a long array's end, and names no checks",
  `playground/${encodeShare({ files: FILES })}`,
  async (page) => {
    await bitCount(page);
    await assertBecomes(() => areUnclipped(page.locator(".editor-pane .file-tabs button")), FILES.map(() => true));
    await page.getByRole("tab", { name: "Machines" }).click();
    const row = page.locator('[data-member="Items"]');
    await row.getByText("show all").last().click();
    await assertCount(page.locator(".answer .long-value", { hasText: /1148, 1149\]$/ }), 2);
    await page.locator(".network-settings summary").click();
    await assertText(page.locator(".settings-sheet p"), /on every connection\.\s*$/);
  },
);

browserTest(
  "every view draws a run that spans no time",
  `playground/${
    encodeShare({
      files: [FILES[0], {
        name: "scenario.yaml",
        text: "sources: [Box.h]\nactors: [{ name: Box, class: ABox }]\nsteps: []",
      }],
    })
  }`,
  async (page) => {
    await bitCount(page);
    for (const tab of await page.getByRole("tab").all()) {
      await tab.click();
      assert.doesNotMatch(await page.locator(".network-views").innerHTML(), /NaN|Infinity/);
    }
  },
);
