package ghostlight.ui.diff;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.language.Redaction;
import ghostlight.language.Secrets;
import ghostlight.model.FileDiff;
import ghostlight.model.Span;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordDiffTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Lives in Porto now           | Lives in Ghent now            | Porto        | Ghent
            Ships from 14 Alder Row      | Ships from 7 Canal Wharf      | 14 Alder Row | 7 Canal Wharf
            小林住在杭州，周末回家       | 小林住在成都，周末回家        | 杭州         | 成都
            服务端口是8080并且已启用     | 服务端口是9090并且已启用      | 8080         | 9090
            tea at nine and cake at noon | milk at nine and soup at noon | tea+cake     | milk+soup
            Runs v1.2.0 at 09:30.        | Runs v1.3.0 at 09:45.         | v1.2.0+09:30 | v1.3.0+09:45
            mood 😀 today                | mood 😢 today                 | 😀           | 😢
            """)
    void marksOnlyTheWordsThatDiffer(String before, String after, String removed, String added) {
        WordDiff diff = WordDiff.between(before, after);
        assertThat(marked(before, diff.removed())).isEqualTo(removed);
        assertThat(marked(after, diff.added())).isEqualTo(added);
    }

    @Test
    void aVeryLongTextIsMarkedBetweenItsEqualEnds() {
        String filler = "word ".repeat(20_000);
        String before = filler + "old " + filler;
        assertThat(marked(
                        before,
                        WordDiff.between(before, filler + "new " + filler).removed()))
                .isEqualTo("old");
    }

    @Test
    void aPatchHasOneLineAroundEachChangeAndNoSecret() {
        String key = "sk-" + "Qw7e".repeat(8);
        List<PatchLine> patch = PatchLine.of(
                List.of(
                        new FileDiff(
                                "a.md",
                                "1\r\n2\r\nold\r\n" + key + "\r\n5\r\n6\r\ngone\r\n",
                                "1\r\n2\r\nnew\r\n" + key + "\r\n5\r\n6\r\n"),
                        new FileDiff("b.md", "only", null)),
                Redaction.NONE);

        assertThat(patch)
                .extracting(line -> line.kind() + " " + line.text())
                .containsExactly(
                        "HEADING a.md",
                        "UNCHANGED 2",
                        "REMOVED old",
                        "ADDED new",
                        "UNCHANGED " + Secrets.mask(key),
                        "GAP ⋯",
                        "UNCHANGED 6",
                        "REMOVED gone",
                        "HEADING b.md (the file is removed)",
                        "REMOVED only");
    }

    @Test
    void aRewrittenLineAmongRemovedOnesIsPairedWithWhatItBecomes() {
        List<PatchLine> patch = PatchLine.of(
                List.of(new FileDiff(
                        "a.md",
                        "top\nfeed the cat\nthe van leaves at nine\nwater the fern\n",
                        "top\nthe van leaves at ten\n")),
                Redaction.NONE);
        assertThat(patch.subList(1, patch.size()))
                .extracting(line -> line.kind() + " " + line.number() + " " + marked(line.text(), line.marks()))
                .containsExactly("UNCHANGED 1 ", "REMOVED 2 ", "REMOVED 3 nine", "ADDED 0 ten", "REMOVED 4 ");
    }

    private static String marked(String text, List<Span> spans) {
        return spans.stream().map(span -> span.of(text)).collect(Collectors.joining("+"));
    }
}
