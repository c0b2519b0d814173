package ghostlight.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LanguageTest {
    private static final LocalDate WEDNESDAY = LocalDate.of(2031, 4, 2);

    @Test
    void termsKeepTheirOffsetsInMixedText() {
        String text = "✅ She bought ＴＷＯ printers，默认模型是 kite";
        assertThat(Terms.content(text))
                .extracting(term -> term.span().of(text))
                .containsExactly("bought", "ＴＷＯ", "printers", "默认", "模型", "kite");
        assertThat(Terms.stems(text)).startsWith("buy", "two", "printer");
    }

    @Test
    void searchableChineseComesInPairs() {
        assertThat(Terms.searchable("备份的服务器 ports")).extracting(Term::stem).containsExactly("备份", "服务", "务器", "port");
    }

    @Test
    void theLongestPhraseWinsAndOnlyWholeWordsMatch() {
        Phrases<String> phrases =
                new Phrases<>(Map.of("open", List.of("not done", "未完成"), "closed", List.of("done", "完成")));
        assertThat(phrases.in("Not done, undone, 尚未完成, DONE"))
                .flatExtracting(Phrases.Match::labels)
                .containsExactly("open", "open", "closed");
    }

    @Test
    void clausesLeaveCodeBracketsAndNumbersWhole() {
        String text = "Runs v1.2 (fast; small), but `a; b` fails, e.g. here. 端口改了，重启过";
        assertThat(Clauses.of(text))
                .extracting(span -> span.of(text))
                .containsExactly("Runs v1.2 (fast; small)", "but `a; b` fails, e.g. here", "端口改了", "重启过");
        assertThat(Clauses.sentences(text)).hasSize(2);
        assertThat(Clauses.phrases(text)).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            port 8080.|8080|true
            localhost:8080/x|8080|true
            端口是8080了|8080|true
            port 18080|8080|false
            a Berliner|Berlin|false
            BERLIN-based|Berlin|true
            version 3.1.4|3.1|false
            kite-3-mini|kite-3|false
            costs 1,500|500|false
            我住在上海市区|上海|true
            我搬到上海了|上海|true
            马上海运过去|上海|false
            在南京路吃饭|南京|false
            """)
    void valuesAreFoundAsWholeWords(String text, String value, boolean found) {
        assertThat(Occurrences.contains(text, value)).isEqualTo(found);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            at 2030-12-05T10:00|2030-12-05
            25/03/2031|2031-03-25
            03/25/2031|2031-03-25
            due Friday 9th of May|2031-05-09
            Dec 30, 2029|2029-12-30
            since 20 Dec|2030-12-20
            (03-28)|2031-03-28
            2030年5月6日|2030-05-06
            五月二十一号（周三）|2031-05-21
            until June|2031-06-01
            call tomorrow|2031-04-03
            下周五交稿|2031-04-11
            three days ago|2031-03-30
            两周后|2031-04-16
            by Monday|2031-04-07
            """)
    void datesResolveAgainstTheirAnchor(String text, LocalDate day) {
        assertThat(Dates.in(text)).extracting(date -> date.resolve(WEDNESDAY)).containsExactly(day);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v1.2.3",
                "10.0.12.31",
                "it may work",
                "3/4 cup",
                "Day 10/30 of the trial",
                "Progress: 12/20",
                "进度：11/25",
                "every Friday",
                "每周三",
                "2031-13-40",
                "3个月",
                "for 3 days"
            })
    void lookAlikesAreNoDates(String text) {
        assertThat(Dates.in(text)).isEmpty();
    }

    @Test
    void aVeryLongLineIsRead() {
        String line = "(1 may 字".repeat(30_000);
        assertThat(Dates.in(line)).hasSize(30_000);
        assertThat(Clauses.of(line)).hasSize(1);
        assertThat(Terms.searchable(line)).hasSize(60_000);
    }
}
