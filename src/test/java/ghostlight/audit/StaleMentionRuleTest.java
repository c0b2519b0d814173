package ghostlight.audit;

import static ghostlight.queries.Talks.ASKED;
import static ghostlight.queries.Talks.talk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.i18n.Messages;
import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Severity;
import ghostlight.model.Standing;
import ghostlight.model.Turn;
import ghostlight.queries.Talks;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StaleMentionRuleTest {
    private static final List<Memory> LEDGER = Talks.ledger("""
            m1 | 2026-01-05 | home city | York | Lives in York
            m2 | 2026-03-02 | home city | Derby | Lives in Derby
            p1 | 2026-01-05 | dev port | 7001 | The dev server is on 7001
            p2 | 2026-02-05 | dev port | 7400 | The dev server is on 7400
            s1 | 2026-01-05 | staging port | 7001 | Staging is on 7001
            d1 | 2026-01-05 | drink | tea | Drinks tea
            d2 | 2026-02-05 | drink | cocoa | Drinks cocoa
            d3 | 2026-03-05 | drink | tea | Drinks tea
            n1 | 2026-01-05 | team size | 4 | The team has 4 people
            n2 | 2026-03-05 | team size | 6 | The team has 6 people
            z1 | 2026-01-05 | 周会地点 | 东楼 | 周会在东楼
            z2 | 2026-03-05 | 周会地点 | 西楼 | 周会在西楼
            """);

    /** Turns are separated by slashes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            HIGH   | York is lovely in spring./It is./Where do I live?
            HIGH   | Morning./Enjoy your day in York./Where do I live?
            HIGH   | [m1] Where do I live?/Derby.
            HIGH   | I love York./Yes./York has good pubs./Yes./Hm./Hm./Where do I live?
            HIGH   | The team size is 4./OK./What is the team size?
            HIGH   | 东楼的会议室真不错。/是的。/周会在哪里开？
            MEDIUM | I love York./Yes./Hm./Hm./Where do I live?
            MEDIUM | I used to live in York./I see./Where do I live?
            MEDIUM | I don't live in York anymore./I see./Where do I live?
            MEDIUM | Back when I was in York, I cycled./I see./Where do I live?
            MEDIUM | My old place in York had a garden./I see./Where do I live?
            MEDIUM | 以前周会在东楼。/是的。/周会在哪里开？
            LOW    | I used to live in York./I see./Hm./Hm./Where do I live?
                   | I love York./Yes./Where did I live before?
                   | [m1] When did I move?/In March.
                   | I love York./Yes./What is a monad?
                   | I moved from York to Derby./Noted: Derby, not York./Where do I live?
                   | I live in York./OK./I have moved to Derby./OK./Where do I live?
                   | I moved from York to Derby. What is near me?
                   | Yorkshire pudding is great./Yes./Where do I live?
                   | My brother lives in York./I see./Where do I live?
                   | Do I still live in York?/No, in Derby.
                   | Ticket 17001 is closed./OK./Which port is dev on?
                   | Staging is on 7001./OK./What is the dev port?
                   | I bought 4 apples./OK./What is the team size?
                   | [d1] I had tea./Nice./[d1] What do I drink?
                   | [m2] Where do I live?/Derby.
                   | I love York./a/b/c/d/e/f/g/h/i/j/k/Where do I live?
                   | 周会从东楼改到西楼了。/好的，不在东楼了。/周会在哪里开？
                   | 东楼的会议室真不错。/是的。/周会以前在哪里开？
            """)
    void gradesAMentionOrStaysQuiet(Severity severity, String turns) {
        Conversation conversation = talk(turns.startsWith("I live in York") ? null : ASKED, turns.split("/", -1));

        assertThat(findings(LEDGER, conversation, "stale-mention"))
                .extracting(Finding::severity)
                .isEqualTo(severity == null ? List.of() : List.of(severity));
    }

    @Test
    void anotherScopeIsLeftAlone() {
        List<Turn> turns = talk(ASKED, "I love York.", "Yes.", "[m1] Where do I live?", "York.")
                .turns();
        List<Memory> anas = LEDGER.stream()
                .map(m -> new Memory(
                        m.id(),
                        m.text(),
                        "ana",
                        m.form(),
                        m.standing(),
                        m.place(),
                        m.context(),
                        m.time(),
                        m.declared()))
                .toList();

        assertThat(findings(anas, new Conversation("c", "ben", "", turns), "stale-mention"))
                .isEmpty();
        assertThat(findings(anas, new Conversation("c", "ana", "", turns), "stale-mention"))
                .hasSize(1);
        assertThat(findings(anas, new Conversation("c", null, "", turns), "stale-mention"))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stale-mention", "stale-answer"})
    void aRecalledGhostLeadsToTheSuggestionThatRetiresIt(String rule) {
        Conversation conversation = talk(ASKED, "[m1] Where do I live?", "York.");
        Finding ghost = findings(LEDGER, conversation, "ghost-memory").stream()
                .filter(finding -> finding.memories().contains("m1"))
                .findFirst()
                .orElseThrow();

        assertThat(findings(LEDGER, conversation, rule)).singleElement().satisfies(finding -> {
            assertThat(finding.suggestion()).isEqualTo(ghost.suggestion());
            assertThat(finding.memories()).containsExactly("m1");
            assertThat(finding.evidence()).containsExactly("m2");
            assertThat(finding.reminder()).isNull();
        });
    }

    @Test
    void aDiaryEntryThatWasRecalledGetsASuggestionOfItsOwn() {
        Finding finding = findings(withFirst(Standing.DIARY), talk(ASKED, "[m1] Where do I live?"), "stale-mention")
                .get(0);

        assertThat(finding.suggestion().edits())
                .extracting(edit -> edit.target().id(), Edit::retires)
                .containsExactly(tuple("m1", true));
    }

    @Test
    void theConversationItselfGetsAReminderWithoutTheOldValue() {
        Finding finding = findings(
                        withFirst(Standing.DIARY),
                        talk(ASKED, "I love York.", "Yes.", "Where do I live?"),
                        "stale-mention")
                .get(0);

        assertThat(finding.suggestion()).isNull();
        assertThat(Messages.text(finding.reminder(), Locale.ENGLISH)).isEqualTo("Current value of home city: Derby.");
        assertThat(Messages.text(finding.message(), Locale.ENGLISH))
                .isEqualTo("The old value “York” came up 2 turns before the agent was asked “Where do I live?”.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stale-mention", "stale-answer"})
    void onceTheSourceIsFixedTheFindingSaysSoAndKeepsItsId(String rule) {
        Conversation conversation = talk(ASKED, "[m1] Where do I live?", "York.");
        Finding finding =
                findings(withFirst(Standing.RETIRED), conversation, rule).get(0);

        assertThat(finding.id())
                .isEqualTo(findings(LEDGER, conversation, rule).get(0).id());
        assertThat(finding.suggestion()).isNull();
        assertThat(finding.severity()).isEqualTo(Severity.LOW);
        assertThat(Messages.text(finding.message(), Locale.ENGLISH)).endsWith("has since been fixed.");
    }

    @Test
    void onlyAWrongAnswerAboutThePresentIsAStaleAnswer() {
        assertThat(findings(LEDGER, talk(ASKED, "Where do I live?", "York."), "stale-answer"))
                .extracting(Finding::severity)
                .containsExactly(Severity.HIGH);
        assertThat(findings(LEDGER, talk(ASKED, "Where did I live before?", "York."), "stale-answer"))
                .isEmpty();
        assertThat(findings(LEDGER, talk(ASKED, "What do I drink?", "Tea."), "stale-answer"))
                .isEmpty();
        assertThat(findings(LEDGER, talk(ASKED, "What do I drink?", "Cocoa."), "stale-answer"))
                .hasSize(1);
    }

    private static List<Memory> withFirst(Standing standing) {
        return List.of(LEDGER.get(0).withStanding(standing), LEDGER.get(1));
    }

    private static List<Finding> findings(List<Memory> memories, Conversation conversation, String rule) {
        return new Rules()
                .check(Talks.evidence(memories, conversation)).stream()
                        .filter(finding -> finding.rule().equals(rule))
                        .toList();
    }
}
