package ghostlight.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TimeColumnTest {
    private static final Instant TIME = Instant.parse("2031-04-02T15:30:00Z");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2031-04-02 10:30:00 -0500",
                "Wed, 2 Apr 2031 15:30:00 GMT",
                "Apr 2, 2031, 3:30 PM",
                "Apr\u00A02,\u00A02031\u00A0at\u00A03:30\u202FPM",
                "2031/4/2 下午3:30",
                "47940.6458333333"
            })
    void readsEveryUsualSpelling(String written) {
        assertThat(new TimeColumn(List.of(written)).read(written)).contains(TIME);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2029-01-09T01:02:03Z          | 2031-04-02T15:30:00Z
            2029-01-09 01:02:03           | 2031-04-02 15:30:00
            2029-01-09 01:02              | 2031-04-02 15:30
            2029-01-09T01:02:03.456789    | 2031-04-02T15:30:00.000000
            2029-01-09T01:02:03.456+02:00 | 2031-04-02T17:30:00.000+02:00
            2029-01-09 01:02:03+00:00     | 2031-04-02 15:30:00+00:00
            1800000000                    | 1932910200
            1800000000000                 | 1932910200000
            1800000000000000              | 1932910200000000
            1800000000000000000           | 1932910200000000000
            47000.5                       | 47940.645833
            47000,5                       | 47940,645833
            """)
    void aNewTimeIsSpelledLikeTheOneThatItReplaces(String replaced, String spelled) {
        TimeColumn column = new TimeColumn(List.of(replaced));

        assertThat(column.spell(TIME, replaced)).isEqualTo(spelled);
        assertThat(column.read(spelled)).contains(TIME);
    }

    @ParameterizedTest
    @CsvSource({"2029-01-09, 2031-04-02", "13/01/2029, 2031-04-02", "47000, 47940"})
    void aDayStaysADay(String replaced, String spelled) {
        assertThat(new TimeColumn(List.of(replaced)).spell(TIME, replaced)).isEqualTo(spelled);
    }
}
