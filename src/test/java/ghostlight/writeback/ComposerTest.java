package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.i18n.Messages;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Suggestion;
import ghostlight.testing.TestMemories;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposerTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Lives in Porto, works nights | Lives in Ghent, works nights | Lives in Porto, works days | Lives in Ghent, works days
            Port 80 on host a.lan        | Port 443 on host a.lan       | Port 80 on host b.lan      | Port 443 on host b.lan
            Tea at 9:30; gym on Monday   | Tea at 9:45; gym on Monday   | Tea at 9:30                | Tea at 9:45
            Red car, old bike, big van   | Blue car, new bike, big van  | Blue car, old bike, no van | Blue car, new bike, no van
            Lives in Porto               | Lives in Ghent               | Lives in Ghent             | Lives in Ghent
            住在苏州，每天骑车上班          | 住在成都，每天骑车上班          | 住在苏州，每天步行上班        | 住在成都，每天步行上班
            数据库用MySQL端口是3306        | 数据库用SQLite端口是3306       | 数据库用MySQL端口是5000      | 数据库用SQLite端口是5000
            """)
    void editsToDifferentWordsAreMerged(String text, String one, String other, String merged) {
        Memory memory = TestMemories.standing("m1", text);

        assertThat(Composer.compose(Scene.suggestions(Edit.rewrite(memory, one), Edit.rewrite(memory, other))))
                .containsExactly(Edit.rewrite(memory, merged));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Lives in Porto       | Lives in Ghent       | Lives in Turin
            Host is 10.0.0.1     | Host is 11.0.0.1     | Host is 10.0.0.2
            Likes tea            | Likes tea and cake   | Likes tea and toast
            Lives in Porto       | Lives in Ghent       |
            住在北京              | 住在南京              | 住在北海
            负责人是王小明         | 负责人是李小明         | 负责人是王小红
            """)
    void editsToTheSameWordsAreNamedAsAClash(String text, String one, String other) {
        Memory memory = TestMemories.standing("m1", text);
        List<Suggestion> both = Scene.suggestions(Edit.rewrite(memory, one), new Edit(memory, other, null, null, null));

        assertThatThrownBy(() -> Composer.compose(both))
                .isInstanceOfSatisfying(
                        GhostlightException.class,
                        clash -> assertThat(Messages.text(clash.explanation(), Locale.ENGLISH))
                                .contains(
                                        "MEMORY.md:1",
                                        both.get(0).id(),
                                        both.get(1).id(),
                                        one));
    }

    @Test
    void twoRetirementsCountOnce() {
        Memory memory = TestMemories.standing("m1", "Lives in Porto");

        assertThat(Composer.compose(Scene.suggestions(Edit.retire(memory, null), Edit.retire(memory, "m2"))))
                .containsExactly(Edit.retire(memory, "m2"));
    }

    @Test
    void aVeryLongLineIsMergedToo() {
        String middle = " " + "-".repeat(200_000) + "a.".repeat(200_000) + " ";

        assertThat(WordMerge.merge("one" + middle + "two", List.of("1" + middle + "two", "one" + middle + "2")))
                .contains("1" + middle + "2");
    }
}
