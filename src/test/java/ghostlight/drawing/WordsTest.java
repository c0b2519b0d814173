package ghostlight.drawing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void aRowKeepsTheWordsOfALinkAndOtherBrackets() {
        assertThat(Words.brief("[x] **[Kiln](notes/kiln.md)** is hot (very)")).isEqualTo("[x] Kiln is hot (very)");
    }

    @Test
    void aRowOfATableLosesItsBordersAndAPipeInProseStays() {
        assertThat(Words.brief("| Kiln | | a\\|b | hot |")).isEqualTo("Kiln · a\\|b · hot");
        assertThat(Words.brief("Run ls | wc")).isEqualTo("Run ls | wc");
    }
}
