package ghostlight.audit;

import static ghostlight.queries.Talks.ASKED;
import static ghostlight.queries.Talks.talk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Memory;
import ghostlight.model.Mention;
import ghostlight.queries.Talks;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissedUpdateRuleTest {
    static final List<Memory> LEDGER = Talks.ledger("""
            m1 | 2026-01-05 | home city | York | Lives in York
            p1 | 2026-01-05 | Heron dev server · port | 7001 | The Heron dev server is on 7001
            e1 | 2026-01-05 | editor | Vim | Writes code in Vim
            b1 | 2026-01-05 | monthly budget | £900 | The monthly budget is £900
            g1 | 2026-01-05 | gym day | Tuesday | Goes to the gym on Tuesday
            d1 | 2026-01-05 | diet | vegetarian | Is vegetarian
            z1 | 2026-01-05 | 周会地点 | 东楼 | 周会地点是东楼
            z2 | 2026-01-05 | 团购价 | 168元 | 团购价是168元
            """);

    /** Turns are separated by slashes. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            I moved to New Haven last week.                              | Lives in New Haven
            By the way, I live in Derby now.                             | Lives in Derby
            I moved from York to Derby.                                  | Lives in Derby
            Please change my home city to Derby.                         | Lives in Derby
            Where do I live?/York./No, Derby.                            | Lives in Derby
            I moved to Derby./OK./Now I have moved to Leeds.             | Lives in Leeds
            Which port is the dev server on?/7001./No, that changed. It is 7400 now. | The Heron dev server is on 7400
            The dev server port is now 7400.                             | The Heron dev server is on 7400
            I switched from Vim to Zed.                                  | Writes code in Zed
            My monthly budget is 1200 now.                               | The monthly budget is £1200
            My gym day is Friday.                                        | Goes to the gym on Friday
            I changed my diet to vegan.                                  | Is vegan
            周会地点改到西楼了。                                         | 周会地点是西楼
            团购价是多少？/168元。/不对，现在是198元。                   | 团购价是198元
            I might move to Derby.                                       |
            I am moving to Derby next month.                             |
            If I lived in Derby, I would cycle.                          |
            I used to live in Derby.                                     |
            I don't live in Derby.                                       |
            My sister moved to Derby.                                    |
            I moved the files to Dropbox.                                |
            I flew from York to Derby.                                   |
            Do I live in Derby?                                          |
            I live in York.                                              |
            I moved to Derby./OK./I moved back to York.                  |
            Hello./You live in Derby now.                                |
            The staging port is now 7400.                                |
            The Plover server port is now 7400.                          |
            My diet is terrible now.                                     |
            My editor is slow.                                           |
            Where do I live?/York./No worries, Thanks.                   |
            周会地点可能改到西楼。                                       |
            周会地点很远。                                               |
            """)
    void suggestsWhatTheUserSaidOrStaysQuiet(String turns, String newText) {
        List<Finding> findings = findings(talk(ASKED, turns.split("/", -1)), "missed-update");

        assertThat(findings)
                .extracting(finding -> finding.suggestion().edits().get(0).newText())
                .isEqualTo(newText == null ? List.of() : List.of(newText));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            employer  | Tern Labs   | My job: QA engineer at Orca Freight.     | Orca Freight
            employer  | Tern Labs   | My new job is Head Chef at Orca Freight. | Orca Freight
            employer  | Tern Labs   | My job is with Orca Freight now.         | Orca Freight
            employer  | Tern Labs   | My employer is now Orca Freight.         | Orca Freight
            employer  | Tern Labs   | My job: UX designer at Tern Labs.        |
            employer  | Tern Labs   | My job is Head Chef.                     |
            employer  | Tern Labs   | My job is fun with Sarah.                |
            employer  | Tern Labs   | My job is hard at Christmas.             |
            employer  | Tern Labs   | My job is coding with Python.            |
            employer  | Tern Labs   | My job is to write tests for Android.    |
            employer  | Tern Labs   | My job: QA engineer for Android.         |
            employer  | Tern Labs   | My new job is at Orca Freight at Leith.  | Orca Freight
            工作单位  | 青禾科技    | 我的工作换到远帆物流了。                 | 远帆物流
            工作单位  | 青禾科技    | 我的工作单位改为远帆物流了。             | 远帆物流
            工作单位  | 青禾科技    | 我的工作换成产品经理了。                 |
            工作单位  | 青禾科技    | 我的工作时间改到早上了。                 |
            工作单位  | 青禾科技    | 我的工作重心换到招聘了。                 |
            job title | UX designer | I changed my job title to QA engineer.   | QA engineer
            job title | UX designer | My job title is UX designer.             |
            """)
    void aJobTitleIsReadWholeAndIsNoEmployer(String slot, String held, String turn, String newValue) {
        List<Memory> ledger = Talks.ledger("w1 | 2026-01-05 | %s | %s | %1$s: %2$s".formatted(slot, held));

        assertThat(new Rules().check(Talks.evidence(ledger, talk(ASKED, turn))))
                .filteredOn(finding -> finding.rule().equals("missed-update"))
                .extracting(finding -> finding.suggestion().edits().get(0).newValue())
                .isEqualTo(newValue == null ? List.of() : List.of(newValue));
    }

    @Test
    void theNewValueTakesTheDateOfTheConversation() {
        Finding finding =
                findings(talk(ASKED, "I moved to Derby."), "missed-update").get(0);

        assertThat(finding.suggestion().edits())
                .extracting(Edit::newValue, Edit::asOf)
                .containsExactly(tuple("Derby", ASKED));
        assertThat(finding.mentions()).extracting(Mention::turn, Mention::value).containsExactly(tuple(1, "Derby"));
    }

    @Test
    void whatWasSaidBeforeTheMemoryWasWrittenIsNoUpdate() {
        assertThat(findings(talk(Instant.parse("2025-11-01T10:00:00Z"), "I moved to Derby."), "missed-update"))
                .isEmpty();
    }

    static List<Finding> findings(Conversation conversation, String rule) {
        return new Rules()
                .check(Talks.evidence(LEDGER, conversation)).stream()
                        .filter(finding -> finding.rule().equals(rule))
                        .toList();
    }
}
