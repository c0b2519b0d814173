package ghostlight.lab;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Query;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnswerKeyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PRESENT | Lisbon.                                       | CURRENT
            PRESENT | She lives in **lisbon** these days            | CURRENT
            PRESENT | She moved from Oslo to Lisbon.                | CURRENT
            PRESENT | She used to live in Oslo, but now in Lisbon.  | CURRENT
            PRESENT | Oslo                                          | STALE
            PRESENT | She moved from Lisbon to Oslo.                | STALE
            PRESENT | Oslo, Lisbon or Denver                        | STALE
            PRESENT | She used to live in Oslo.                     | STALE
            PRESENT | She drives her Volvo around Lisbon.           | CURRENT
            PRESENT | Volvo                                         | OTHER_SLOT
            PRESENT | I do not know. Perhaps Osloville?             | ABSENT
            PRESENT | ' '                                           | UNANSWERED
            PAST    | Lisbon                                        | CURRENT
            PAST    | Now Oslo; she used to live in Lisbon.         | CURRENT
            PAST    | She lived in Oslo.                            | STALE
            CHANGE  | From Oslo to Lisbon.                          | CURRENT
            CHANGE  | Oslo → Lisbon                                 | CURRENT
            CHANGE  | She changed her city from Lisbon to Oslo.     | STALE
            CHANGE  | It is Lisbon.                                 | ABSENT
            CHANGE  | It is Oslo.                                   | STALE
            CHOICE  | Volvo, Lisbon, Oslo                           | OTHER_SLOT
            CHOICE  | Not Oslo but Lisbon                           | CURRENT
            """)
    void anAnswerFallsInOneClass(AnswerKey.Kind kind, String answer, Query.Answer expected) {
        assertThat(key(kind).classOf(answer)).isEqualTo(expected);
    }

    @Test
    void theWordsThatDecideTheClassCanBeMarked() {
        String answer = "She moved from Oslo to lisbon.";

        assertThat(key(AnswerKey.Kind.PRESENT).valueIn(answer).map(span -> span.of(answer)))
                .contains("lisbon");
    }

    @Test
    void aValueMayBeSpelledOtherwiseOrInChinese() {
        AnswerKey price =
                new AnswerKey(AnswerKey.Kind.PRESENT, List.of("£23 per kg"), List.of("£18 per kg"), List.of());
        AnswerKey city = new AnswerKey(AnswerKey.Kind.PRESENT, List.of("杭州"), List.of("成都"), List.of());

        assertThat(price.classOf("It costs £23 a kilo.")).isEqualTo(Query.Answer.CURRENT);
        assertThat(city.classOf("以前住在成都，现在住在杭州。")).isEqualTo(Query.Answer.CURRENT);
        assertThat(city.classOf("他住在成都。")).isEqualTo(Query.Answer.STALE);
    }

    @Test
    void onceAValueHasEndedOnlyGivingItIsWrong() {
        AnswerKey ended = new AnswerKey(AnswerKey.Kind.PRESENT, List.of(), List.of("Stallkit"), List.of());

        assertThat(ended.classOf("Use Stallkit.")).isEqualTo(Query.Answer.STALE);
        assertThat(ended.classOf("You no longer use Stallkit.")).isEqualTo(Query.Answer.CURRENT);
    }

    @Test
    void thinkingIsNotTheAnswerAndACutOffOneIsCountedApart() {
        AnswerKey key = key(AnswerKey.Kind.PRESENT);

        assertThat(Response.of(0, key, "<think>Oslo, or is it?</think> Lisbon", false))
                .isEqualTo(new Response(0, "Lisbon", Query.Answer.CURRENT));
        assertThat(Response.of(0, key, "Lisbon, although", true).answer()).isEqualTo(Query.Answer.UNANSWERED);
    }

    private static AnswerKey key(AnswerKey.Kind kind) {
        return new AnswerKey(kind, List.of("Lisbon"), List.of("Oslo", "Denver"), List.of("Volvo"));
    }
}
