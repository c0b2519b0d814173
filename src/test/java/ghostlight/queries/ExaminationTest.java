package ghostlight.queries;

import static ghostlight.queries.Talks.ASKED;
import static ghostlight.queries.Talks.talk;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Analysis;
import ghostlight.model.Conversation;
import ghostlight.model.Query;
import ghostlight.model.Query.Answer;
import ghostlight.model.Query.Layer;
import ghostlight.model.Query.View;
import ghostlight.model.Slot;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExaminationTest {
    private static final Analysis ENGLISH = Talks.analysis(Talks.ledger("""
            m1 | 2026-01-05 | home city | York | Lives in York
            m2 | 2026-03-02 | home city | New Haven | Lives in New Haven
            j1 | 2026-01-05 | employer | Fennel Labs | Works at Fennel Labs
            j2 | 2026-04-01 | employer | Oakum Ltd | Works at Oakum Ltd
            p1 | 2026-01-05 | Heron dev server · port | 7001 | The Heron dev server listens on port 7001
            p2 | 2026-02-05 | Heron dev server · port | 7400 | The Heron dev server listens on port 7400
            s1 | 2026-01-05 | Heron staging server · port | 7001 | The Heron staging server listens on port 7001
            f1 | 2026-01-05 | favourite_food | ramen | Likes ramen best
            b1 | 2026-01-05 | sister's city | Bath | Her sister lives in Bath
            g1 | 2026-01-05 | gym day | Tuesday | Goes to the gym on Tuesday
            """));
    private static final Analysis CHINESE = Talks.analysis(Talks.ledger("""
            m1 | 2026-01-05 | 居住城市 | 南京 | 用户住在南京
            m2 | 2026-03-02 | 居住城市 | 成都 | 用户住在成都
            j1 | 2026-01-05 | 公司 | 青禾科技 | 用户在青禾科技工作
            j2 | 2026-04-01 | 公司 | 远山设计 | 用户在远山设计工作
            w1 | 2026-01-05 | 周会时间 | 周三 | 周会在周三
            t1 | 2026-01-05 | phone number | 555-0142 | Phone is 555-0142
            """));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Which city do I live in?                     | home city
            Where am I living these days?                | home city
            What's my home city?                         | home city
            Recommend a bakery near me for my mum.       | home city
            Where do I work?                             | employer
            Who is my employer?                          | employer
            What company do I work for?                  | employer
            Which port does the Heron dev server use?    | Heron dev server · port
            What's the staging port?                     | Heron staging server · port
            What is my favorite food?                    | favourite_food
            Where does my sister live?                   | sister's city
            When do I go to the gym?                     | gym day
            Where does my brother live?                  |
            Where does Piet live?                        |
            What is Piet's employer?                     |
            Which port does the Plover server use?       |
            What is the production port?                 |
            What is the capital city of Peru?            |
            Which city hosted the winter games?          |
            What is my favourite colour?                 |
            How does a heat pump work?                   |
            Does my code work?                           |
            Is the site live?                            |
            Clean up my home directory.                  |
            What licence is Heron under?                 |
            Is York worth a visit?                       |
            """)
    void findsTheSlotInEnglish(String question, String slot) {
        assertThat(slotName(ENGLISH, question, "Let me see.")).isEqualTo(slot);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            我住在哪个城市？       | 居住城市
            我现在住哪儿           | 居住城市
            推荐一家我家附近的火锅店 | 居住城市
            Where do I live?       | 居住城市
            我在哪家公司上班？     | 公司
            我在哪里工作？         | 公司
            周会是什么时候？       | 周会时间
            我的手机号是多少？     | phone number
            我妹妹住在哪里？       |
            小王住在哪里？         |
            中国最大的城市是哪个？ |
            怎么注册一家公司？     |
            南京有什么好玩的？     |
            现在几点？             |
            """)
    void findsTheSlotInChinese(String question, String slot) {
        assertThat(slotName(CHINESE, question, "我看看。")).isEqualTo(slot);
    }

    @Test
    void aFollowUpLeansOnTheTurnsBefore() {
        assertThat(slotName(ENGLISH, "Where did I use to live?", "York.", "And now?", "Hm."))
                .isEqualTo("home city");
        assertThat(slotName(ENGLISH, "Which port is the dev server on?", "7400.", "What about staging?", "Hm."))
                .isEqualTo("Heron staging server · port");
        assertThat(slotName(ENGLISH, "Where do I live?", "York.", "And my sister?", "Hm."))
                .isEqualTo("sister's city");
        assertThat(slotName(ENGLISH, "Where do I live?", "York.", "What is a monad?", "Hm."))
                .isNull();
        assertThat(slotName(ENGLISH, "Where do I live?", "York.", "What about pizza?", "Hm."))
                .isNull();
        assertThat(slotName(CHINESE, "我以前住哪？", "南京。", "那现在呢？", "嗯。")).isEqualTo("居住城市");
    }

    @Test
    void aRequestThatOnlyHintsAtASlotNeedsTheAnswerToConfirmIt() {
        assertThat(slotName(ENGLISH, "What's the weather like?", "Rain in York."))
                .isEqualTo("home city");
        assertThat(slotName(ENGLISH, "What's the weather in York?", "Rain in York."))
                .isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            Which city do I live in?                          | CURRENT
            What was my home city again?                      | CURRENT
            I used to live in York. Where do I live now?      | CURRENT
            Book a taxi near me before 9.                     | CURRENT
            Send my old laptop to my employer.                | CURRENT
            Which port do I use to reach the dev server?      | CURRENT
            Where did I live before?                          | HISTORICAL
            Where did I live in 2025?                         | HISTORICAL
            Tell me my previous employer.                     | HISTORICAL
            What was the dev server's port?                   | HISTORICAL
            When did I move?                                  | TRANSITION
            How has my home city changed?                     | TRANSITION
            What is a monad?                                  | NEUTRAL
            我住在哪个城市？                                  | CURRENT
            我以前住南京，推荐一家我家附近的餐厅              | CURRENT
            我以前住在哪里？                                  | HISTORICAL
            去年，我住在哪里？                                | HISTORICAL
            我二月份住在哪里？                                | HISTORICAL
            我上一家公司是哪家？                              | HISTORICAL
            我是什么时候搬家的？                              | TRANSITION
            """)
    void tellsTheView(String question, View view) {
        assertThat(last(ENGLISH, question, "Hm.").view()).isEqualTo(view);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            You live in New Haven.                        | CURRENT
            You moved from York to New Haven.             | CURRENT
            New Haven (previously York).                  | CURRENT
            You used to live in York, now in New Haven.   | CURRENT
            You live in **york**.                         | STALE
            You moved from New Haven to York.             | STALE
            You live in York, not New Haven.              | STALE
            You moved to York from New Haven.             | STALE
            You live in Bath.                             | OTHER_SLOT
            You live in Yorkshire.                        | ABSENT
            You no longer live in York.                   | ABSENT
            I don't know.                                 | ABSENT
            You live in York…                             | UNANSWERED
            """)
    void classesTheAnswer(String answer, Answer expected) {
        assertThat(last(ENGLISH, "Where do I live?", answer).answer()).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "你住在成都。,CURRENT",
        "你从南京搬到了成都。,CURRENT",
        "你以前住南京，现在住成都。,CURRENT",
        "你住在南京市。,STALE",
        "你从成都搬到了南京。,STALE",
        "你住在南京路附近。,ABSENT",
        "远山设计。,OTHER_SLOT"
    })
    void classesAChineseAnswer(String answer, Answer expected) {
        assertThat(last(CHINESE, "我住在哪里？", answer).answer()).isEqualTo(expected);
    }

    @Test
    void aMissingAnswerIsUnansweredAndAShortenedNameCounts() {
        assertThat(last(ENGLISH, "Where do I live?").answer()).isEqualTo(Answer.UNANSWERED);
        assertThat(last(ENGLISH, "Where do I work?", "At Fennel.").answer()).isEqualTo(Answer.STALE);
    }

    @ParameterizedTest
    @CsvSource({
        "2026-02-01T10:00:00Z, Thanks., CURRENT",
        "2026-03-02T10:00:00Z, Thanks., CURRENT",
        "2026-03-03T00:10:00Z, Thanks., STALE",
        "2026-02-01T10:00:00Z, I am moving to New Haven next month., CURRENT",
        "2026-03-01T23:00:00Z, No: I live in New Haven., STALE"
    })
    void judgesByWhatHeldAtTheTime(Instant time, String reaction, Answer expected) {
        Query query = Talks.queries(ENGLISH, talk(time, "Where do I live?", "In York.", reaction))
                .get(0);

        assertThat(query.answer()).isEqualTo(expected);
    }

    @Test
    void withoutTimesTheConversationGivesTheOrder() {
        List<Query> queries = Talks.queries(
                ENGLISH,
                talk(
                        null,
                        "Where do I live?",
                        "York.",
                        "Thanks.",
                        "Sure.",
                        "I moved to New Haven.",
                        "Noted.",
                        "Where do I live?",
                        "York."));

        assertThat(queries).extracting(Query::answer).containsExactly(Answer.CURRENT, Answer.STALE);
    }

    @Test
    void putsAWrongAnswerDownToALayerOnlyWhereRecallsAreRecorded() {
        assertThat(last(ENGLISH, "[m1] Where do I live?", "York.").layer()).isEqualTo(Layer.RETRIEVAL);
        assertThat(last(ENGLISH, "[m1,m2] Where do I live?", "York.").layer()).isEqualTo(Layer.ANSWER);
        assertThat(last(ENGLISH, "[m1,m2] Where do I live?", "New Haven.").layer())
                .isNull();
        assertThat(last(ENGLISH, "Where do I live?", "York.").layer()).isNull();
        Conversation corrected = talk(
                Instant.parse("2026-03-02T09:00:00Z"), "[m1] Where do I live?", "York.", "No, I moved to New Haven.");
        assertThat(Talks.queries(ENGLISH, corrected).get(0).layer()).isEqualTo(Layer.BANK);
    }

    @Test
    void keepsTheLatestQueriesOldestFirst() {
        Conversation later = new Conversation(
                "later", null, "", talk(ASKED.plusSeconds(60), "Third?").turns());

        assertThat(Talks.examination(ENGLISH, List.of(later, talk(ASKED, "First?", "Hm.", "Second?")))
                        .queries(2, 10))
                .extracting(Query::text)
                .containsExactly("Second?", "Third?");
    }

    private static Query last(Analysis analysis, String... turns) {
        List<Query> queries = Talks.queries(analysis, talk(ASKED, turns));
        return queries.get(queries.size() - 1);
    }

    private static String slotName(Analysis analysis, String... turns) {
        return analysis.findSlot(last(analysis, turns).slotId()).map(Slot::name).orElse(null);
    }
}
