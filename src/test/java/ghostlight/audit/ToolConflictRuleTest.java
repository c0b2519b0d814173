package ghostlight.audit;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Conversation;
import ghostlight.model.Edit;
import ghostlight.model.Finding;
import ghostlight.model.Severity;
import ghostlight.model.Turn;
import ghostlight.model.Turn.Speaker;
import ghostlight.queries.Talks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ToolConflictRuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            Which port is the dev server on? | {"status":"up","port":7400}        | It is on 7001. | HIGH
            Which port is the dev server on? | Listening on port 7400             | It is on 7400. | MEDIUM
            Where do I live?                 | {"name":"Ana","home_city":"Derby"} | York.          | HIGH
            Start it.                        | Heron dev server port: 7400        | Started.       | MEDIUM
            团购价是多少？                   | 团购价：198元                      | 168元。        | HIGH
            Which port is the dev server on? | {"port":7001}                      | It is on 7001. |
            Which port is the dev server on? | port: 7400; port: 5432             | Hm.            |
            Which port is the dev server on? | staging port: 7400                 | Hm.            |
            Which port is the dev server on? | Error: port 7400 is in use         | Hm.            |
            Start the database.              | port: 5432                         | Started.       |
            What is the weather in Derby?    | {"city":"Derby","rain":true}       | Rain.          |
            """)
    void aToolResultThatContradictsAMemoryIsAFinding(String question, String result, String answer, Severity severity) {
        Conversation conversation = new Conversation(
                "c",
                null,
                "",
                List.of(
                        turn(1, Speaker.USER, question),
                        turn(2, Speaker.TOOL, result),
                        turn(3, Speaker.ASSISTANT, answer)));

        assertThat(MissedUpdateRuleTest.findings(conversation, "tool-conflict"))
                .extracting(Finding::severity)
                .isEqualTo(severity == null ? List.of() : List.of(severity));
        assertThat(MissedUpdateRuleTest.findings(conversation, "missed-update")).isEmpty();
    }

    @Test
    void aHostsToolResultsComeWithItsReply() {
        Turn reply = new Turn(2, Speaker.ASSISTANT, "7001.", Talks.ASKED, List.of(), false, List.of("port = 7400"));
        Conversation conversation = new Conversation(
                "c", null, "", List.of(turn(1, Speaker.USER, "Which port is the dev server on?"), reply));

        assertThat(MissedUpdateRuleTest.findings(conversation, "tool-conflict")
                        .get(0)
                        .suggestion()
                        .edits())
                .extracting(Edit::newText)
                .containsExactly("The Heron dev server is on 7400");
    }

    private static Turn turn(int number, Speaker speaker, String text) {
        return new Turn(number, speaker, text, Talks.ASKED, List.of(), false);
    }
}
