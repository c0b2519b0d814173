package ghostlight.ui.diff;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.language.Secrets;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeTest {
    private static final String FILLER = "and so the long paragraph goes on ".repeat(12);

    @Test
    void foldingKeepsTheChangedWordsMarkedAndDropsTheLongEnds() {
        Change folded = change(FILLER + "port 80 " + FILLER, FILLER + "port 8443 " + FILLER)
                .folded();

        assertThat(folded.before()).startsWith("…").endsWith("…").hasSizeLessThan(200);
        assertThat(folded.words().removed())
                .extracting(span -> span.of(folded.before()))
                .containsExactly("80");
        assertThat(folded.words().added())
                .extracting(span -> span.of(folded.after()))
                .containsExactly("8443");
    }

    @Test
    void aDeletionStillShowsWhereItWas() {
        Change folded = change(FILLER + "left (was 22) right " + FILLER, FILLER + "left right " + FILLER)
                .folded();

        assertThat(folded.after()).contains("left right").hasSizeLessThan(200);
    }

    @Test
    void aShortChangeAndARetirementAreLeftWhole() {
        for (Change whole : List.of(change("port 80", "port 8443"), change(FILLER, null))) {
            assertThat(whole.folded()).isEqualTo(whole);
        }
    }

    @Test
    void aSecretThatTheFoldCutsStaysHidden() {
        String lead = FILLER + "sk-" + "Qw7e".repeat(25);

        assertThat(change(lead + " on alpha", lead + " on beta").folded().before())
                .doesNotContain("Qw7e");
    }

    private static Change change(String before, String after) {
        return Change.of(before, after, Secrets::mask);
    }
}
