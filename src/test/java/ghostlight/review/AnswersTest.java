package ghostlight.review;

import static ghostlight.testing.TestMemories.note;
import static ghostlight.testing.TestMemories.record;
import static ghostlight.testing.TestMemories.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import ghostlight.i18n.Messages;
import ghostlight.model.Claim;
import ghostlight.model.Doubt;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Relation;
import ghostlight.model.SlotKey;
import ghostlight.slots.Inference;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswersTest {
    private static final String TOKEN = "ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";

    private final Memory firing = standing("firing", "**Firing day:** Tuesday");
    private final Memory shop = standing("shop", "Shop runs on Stallkit, token: " + TOKEN);
    private final Memory fair = standing("fair", "Craft fair on 3 May. Bring the card reader.");
    private final Memory moved =
            note("moved", "We now fire on **Fridays**, at 1240 °C — see [the rota](rota.md) for who", "2031-04-02");
    private final Memory left = note("left", "网店已经从 Stallkit 迁到 Marketo。", "2031-04-09");
    private final Desk desk = new Desk(firing, shop, fair, moved, left);

    private JsonNode friday() {
        return desk.entry(firing, "Tuesday", moved, "now fire on Fridays", "- **Firing day:** Friday")
                .put("about", "Kiln · firing day")
                .put("now", "Friday");
    }

    @Test
    void aCheckedAnswerBecomesALinkWithItsWordingAndQuote() {
        assertThat(desk.answer(friday()).kept()).isOne();

        assertThat(desk.links()).singleElement().satisfies(link -> {
            assertThat(link.older().value()).isEqualTo("Tuesday");
            assertThat(link.newer().memoryId()).isEqualTo("moved");
            assertThat(link.newer().value()).isEqualTo("Friday");
            assertThat(link.rewording()).isEqualTo("**Firing day:** Friday");
            assertThat(Messages.text(link.reason())).contains("memory/2031-04-02.md:1", "now fire on Fridays");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            WE NOW  fire on fridays at 1240°C   # 1
            123456|- We now fire on **Fridays** # 1
            We now fire … see the rota          # 1
            see the rota for who                # 1
            We now fire on Mondays              # 0
            Fridays, at 124                     # 0
            see the rota … We now fire          # 0
            on                                  # 0
            **                                  # 0
            """)
    void aQuoteCountsIfItsWordsAreThere(String quote, int kept) {
        Checked checked = desk.answer(desk.entry(firing, "Tuesday", moved, quote, ""));

        assertThat(checked.kept()).isEqualTo(kept);
        assertThat(checked.dropped()).isEqualTo(1 - kept);
    }

    @Test
    void aMemoryCanBeStaleInSeveralPlaces() {
        Memory both = standing("both", "Firing is on Tuesday; the shop runs on Stallkit");
        desk.memories.add(both);
        String wording = "Firing is on Friday; the shop runs on Marketo";

        Checked checked = desk.answer(
                desk.entry(both, "Tuesday", moved, "now fire on Fridays", wording),
                desk.entry(both, "Stallkit", left, "迁到 Marketo", wording));

        assertThat(checked.kept()).isEqualTo(2);
        assertThat(desk.links())
                .extracting(link -> link.older().value() + " " + link.newer().memoryId())
                .containsExactlyInAnyOrder("Tuesday moved", "Stallkit left");
    }

    @Test
    void aWrongNumberIsMendedByAQuoteThatStandsInOnePlace() {
        desk.answer(desk.entry(firing, "Tuesday", left, "We now fire on Fridays", ""));

        assertThat(desk.links()).extracting(link -> link.newer().memoryId()).containsExactly("moved");
    }

    @Test
    void whatDoesNotCheckIsDroppedWithItsReason() {
        Checked checked = desk.answer(
                desk.entry(firing, "Tuesday").put("memory", 7),
                desk.entry(firing, "Sunday", moved, "fire on Fridays", ""),
                desk.entry(moved, "Fridays", left, "迁到", ""),
                desk.entry(firing, "Tuesday"),
                desk.entry(firing, "Tuesday", firing, "Firing day: Tuesday", ""),
                desk.entry(firing, "Tuesday", moved, "fire on Fridays", firing.text()),
                desk.entry(fair, "3 May").put("passed", "last spring"),
                desk.entry(shop, "Stallkit").put("passed", "2031-01-01"));

        assertThat(checked.notes())
                .extracting(note -> note.key().substring(note.key().lastIndexOf('.') + 1))
                .containsExactly(
                        "unknown",
                        "notItsWords",
                        "diary",
                        "noQuote",
                        "quoteNotFound",
                        "unchanged",
                        "badDate",
                        "noDate",
                        "mostlyWrong");
        assertThat(desk.inference(Desk.TODAY)).isEqualTo(Inference.NOTHING);
        assertThat(desk.packets()).hasSize(1);
    }

    @Test
    void anEarlierRecordOrACircleIsNoEvidence() {
        Memory porto = record("porto", "Lives in Porto", "2031-01-01");
        Memory oslo = record("oslo", "Lives in Oslo", "2031-02-01");
        Memory rome = record("rome", "Lives in Rome", "2031-02-01");
        Desk ledger = new Desk(porto, oslo, rome);

        Checked checked = ledger.answer(
                ledger.entry(oslo, "Oslo", porto, "Porto", ""),
                ledger.entry(oslo, "Oslo", rome, "Rome", ""),
                ledger.entry(rome, "Rome", oslo, "Oslo", ""));

        assertThat(checked.notes())
                .extracting(Message::key)
                .startsWith("review.dropped.earlier", "review.dropped.circle");
        assertThat(ledger.links()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Sure! Here {is} my answer:\n```json\n%s\n```\nHope that helps {",
                "<think>maybe {\"memory\": 1}</think>%s",
                "[{\"result\": %s}]",
                "\uFEFF%s"
            })
    void theAnswerIsFoundAmongChatter(String around) {
        Checked checked = desk.take(around.formatted(Desk.reply(desk.packets().get(0), friday())));

        assertThat(checked)
                .extracting(Checked::kept, Checked::dropped, Checked::notes)
                .containsExactly(1, 0, List.of());
    }

    @Test
    void curledQuotationMarksAndATrailingCommaAreRead() {
        String reply =
                Desk.reply(desk.packets().get(0), friday()).replace("}]", "},]").replaceAll("\"([^\"]*)\"", "“$1”");

        assertThat(desk.take(reply).packetsRead()).hasSize(1);
    }

    @Test
    void aCutOffReplyKeepsItsWholeEntriesAndLeavesThePacketUnread() {
        String reply =
                Desk.reply(desk.packets().get(0), friday(), desk.entry(shop, "Stallkit", left, "迁到 Marketo", ""));

        Checked checked = desk.take(reply.substring(0, reply.length() - 20));

        assertThat(checked.kept()).isOne();
        assertThat(checked.notes()).extracting(Message::key).containsExactly("review.unread.incomplete");
        assertThat(desk.packets()).hasSize(1);
    }

    @Test
    void whatIsNoAnswerIsRefused() {
        assertThatThrownBy(() -> desk.take("All looks fine to me.")).hasMessage("review.noAnswer");
        assertThatThrownBy(() -> desk.take("{\"a\":".repeat(200_000))).hasMessage("review.noAnswer");
        assertThatThrownBy(() -> desk.take(desk.packets().get(0).text())).hasMessage("review.isPacket");
        assertThatThrownBy(() -> desk.take("x".repeat(Reply.LONGEST + 1))).hasMessage("review.tooLong");
    }

    @Test
    void aWordingKeepsTheSecretThatItsMaskStandsFor() {
        desk.answer(desk.entry(shop, "Stallkit", left, "迁到 Marketo", "Shop runs on Marketo, token: ••••"));

        assertThat(desk.links().get(0).rewording()).isEqualTo("Shop runs on Marketo, token: " + TOKEN);
        assertThat(desk.all(Review.ANSWERS).toString()).doesNotContain(TOKEN);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Marketo, token: [redacted]",
                "Marketo, token: ****",
                "Marketo",
                "Marketo, token: •••• or ••••",
                "Marketo, login ••••"
            })
    void aWordingThatWouldDamageASecretIsNotUsed(String wording) {
        Checked checked = desk.answer(desk.entry(shop, "Stallkit", left, "迁到 Marketo", wording));

        assertThat(checked.notes()).extracting(Message::key).containsExactly("review.note.wordingUnusable");
        assertThat(desk.links().get(0).rewording()).isNull();
    }

    @Test
    void aPassedDateCountsOnlyAfterThatDay() {
        desk.answer(desk.entry(fair, "3 May").put("passed", "2031-05-03"));

        assertThat(desk.inference(LocalDate.parse("2031-05-03")).lapses()).isEmpty();
        assertThat(desk.inference(LocalDate.parse("2031-05-04")).lapses())
                .extracting(lapse -> lapse.span().of(fair.text()))
                .containsExactly("Craft fair on 3 May");
    }

    @Test
    void anAnswerStopsCountingWhenItsMemoryOrEvidenceChanges() {
        desk.answer(friday());

        desk.memories.set(3, note("moved", "We now fire on Tuesdays after all", "2031-04-02"));
        assertThat(desk.links()).isEmpty();
        desk.memories.set(3, moved);
        assertThat(desk.links()).hasSize(1);
        desk.memories.set(0, standing("firing", "**Firing day:** Thursday"));
        assertThat(desk.links()).isEmpty();
    }

    @Test
    void aDisputedFindingBecomesAQuestionUntilThereIsOtherEvidence() {
        SlotKey slot = new SlotKey("day", "day");
        Function<Memory, Link> by = evidence -> Link.inferred(
                Claim.whole(evidence, slot, "new"),
                Claim.whole(firing, slot, "old"),
                Relation.SUPERSEDES,
                0.8,
                Message.of("slots.declared"));
        desk.byWordRules = new Inference(List.of(), List.of(by.apply(left)), List.of(), List.of());
        Packet packet = desk.packets().get(0);
        String label = desk.number(firing) + "/" + desk.number(left);
        assertThat(packet.text()).contains("Suspects: " + label);

        desk.take("{packet: '%s', stale: [], mistaken: ['%s', 'A/B']}".formatted(packet.id(), label));

        assertThat(desk.links()).isEmpty();
        assertThat(desk.inference(Desk.TODAY).doubts())
                .extracting(Doubt::memoryId)
                .containsExactly("firing");
        desk.byWordRules = new Inference(List.of(), List.of(by.apply(moved)), List.of(), List.of());
        assertThat(desk.links()).hasSize(1);
    }
}
