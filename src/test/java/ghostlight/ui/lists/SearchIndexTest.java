package ghostlight.ui.lists;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchIndexTest {
    private static final List<String> LINES =
            List.of("Café opens at **Nine**", "小林的地址改为杭州", "地址簿在ＮＡＳ上", "the cafe shut");

    @ParameterizedTest
    @CsvSource({
        "'', 0123",
        "CAFE, 03",
        "nine café, 0",
        "at nine, 0",
        "地址, 12",
        "nas地址, 2",
        "小林地址, 1",
        "地址簿, 2",
        "tea, ''",
        ".*, ''"
    })
    void findsWhatAPersonMeans(String search, String expected) {
        List<String> found = new SearchIndex<>(LINES, line -> line).find(search);
        assertThat(found.stream().map(line -> "" + LINES.indexOf(line)).collect(Collectors.joining()))
                .isEqualTo(expected);
    }
}
