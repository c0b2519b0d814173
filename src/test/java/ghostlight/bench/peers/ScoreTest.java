package ghostlight.bench.peers;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ScoreTest {
    private static final Labels LABELS = new Labels(Set.of(at(2), at(20)), Set.of(at(3)), Set.of("MEMORY.md"));

    private final Score score = new Score();

    @Test
    void arguableLinesAndUnjudgedFilesAreLeftOut() {
        score.add(LABELS, List.of(stale(at(2)), stale(at(2)), stale(at(3)), stale(at(4)), stale(Lines.one("b.md", 1))));

        assertThat(score.precision()).isEqualTo("0.50 (1/2)");
        assertThat(score.recall()).isEqualTo("0.50 (1/2)");
    }

    @Test
    void theTrueSideOfAConflictIsNoFalseAlarm() {
        score.add(LABELS, List.of(new Flag(Flag.Kind.ONE_IS_STALE, List.of(at(2), at(9)))));

        assertThat(score.precision()).isEqualTo("1.00 (1/1)");
    }

    @Test
    void aWholeSectionEarnsNothingForALineDeepInIt() {
        score.add(LABELS, List.of(stale(new Lines("MEMORY.md", 10, 30))));

        assertThat(score.recall()).isEqualTo("0.00 (0/2)");
    }

    private static Flag stale(Lines lines) {
        return new Flag(Flag.Kind.STALE, List.of(lines));
    }

    private static Lines at(int line) {
        return Lines.one("MEMORY.md", line);
    }
}
