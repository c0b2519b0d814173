package ghostlight.queries;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Query.View;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ViewsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Which gym did I give up?                | HISTORICAL
            Which bank did we switch from?          | HISTORICAL
            换掉的是哪家快递？                      | HISTORICAL
            Which courier replaced which?           | TRANSITION
            When did I get a new desk?              | TRANSITION
            Any changes to the rota?                | TRANSITION
            Compare the old rent with today's.      | TRANSITION
            值班表有什么改动？                      | TRANSITION
            我为什么不用原来的快递了？              | TRANSITION
            Which courier did we end up with?       | CURRENT
            """)
    void aQuestionMayAskForEitherSideOfAChange(String question, View view) {
        assertThat(viewOf(question)).isEqualTo(view);
    }

    /** An old value in the answer to one of these is a stale answer, which another view would excuse. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Push any changes to our main branch.",
                "Please deploy the change in this branch to the staging host.",
                "Tell the courier about the change of plan.",
                "Which port do I use for the app we developed?",
                "Send the first invoice from our account to the new customer.",
                "Can you drop the parcel at my new address, as I have no car?",
                "Which port should I leave open, and which host has the key?",
                "把这些改动推到我们的主分支。",
                "帮我写一份过渡方案，发到我的邮箱。",
                "曾经理的电话是多少？",
                "曾老师的电话是多少？",
                "不要辣的外卖送到哪个地址？",
                "最先到的快递寄到哪里？"
            })
    void aWordOfChangeInARequestAboutNowDoesNotLookBack(String request) {
        assertThat(viewOf(request)).isIn(View.CURRENT, View.NEUTRAL);
    }

    private static View viewOf(String text) {
        Asking asking = Asking.of(text);
        assertThat(asking.isQuery()).isTrue();
        return Views.of(asking, null, Instant.parse("2026-06-01T00:00:00Z"));
    }
}
