package ghostlight.context;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.lab.Phrasings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EvidenceOnProfilesTest {
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void theRightRecordLeadsThoughNoSlotOrRoleIsDeclared(String language) {
        List<String> misses = new ArrayList<>();

        EvidenceBenchmark.Score score =
                EvidenceBenchmark.score(Phrasings.practice(Locale.forLanguageTag(language)), 4, misses::add)
                        .values()
                        .stream()
                        .reduce(EvidenceBenchmark.Score::plus)
                        .orElseThrow();

        assertThat(score.questions()).isGreaterThan(150);
        assertThat(score.pack()).as(String.join("\n", misses)).isGreaterThanOrEqualTo(score.questions() * 85 / 100);
    }
}
