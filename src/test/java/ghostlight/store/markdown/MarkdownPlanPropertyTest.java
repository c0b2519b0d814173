package ghostlight.store.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.Form;
import ghostlight.model.Memory;
import ghostlight.store.FileStore;
import ghostlight.store.Planned;
import ghostlight.store.Stores;
import ghostlight.testing.Fixtures;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MarkdownPlanPropertyTest {
    private static final String FILE = "MEMORY.md";
    private static final List<String> PIECES = List.of(
            "# Title @\n",
            "## Part @\n",
            "\n",
            "\nA sentence @\nwrapped @.\n",
            "- item @\n",
            "- same\n",
            "* item @ <!-- importance: 3 -->\n",
            "- item @\n  - sub @\n    - deep @\n      wrapped\n  - sub @\n",
            "- item @\n\n  more @\n\n",
            "\n1. one @\n2. two @\n   - sub @\n3. three @\n",
            "\n**Label @:**\n",
            "\n| k | v |\n|---|---|\n| @ | a |\n| @ | b |\n\n",
            "\n> quote @\n>\n> - item @\n>   - sub @\n\n",
            "```sh\nrun @\n\nend\n```\n",
            "\n---\n",
            "<!-- observed: 2031-01-01 | status: active -->\n\n- 偏好 @\n");

    private final FileStore store = (FileStore) Stores.open(Fixtures.path("openclaw"));

    @Property(tries = 1000, seed = "1")
    void everyOtherMemoryIsUnchangedAfterAnyEdits(
            @ForAll("files") String text, @ForAll("choices") List<String> choices) {
        List<Memory> before = store.parse(FILE, text);
        List<Edit> edits = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < before.size(); i++) {
            Memory memory = before.get(i);
            String choice = choices.get(i % choices.size());
            if (choice.equals("retire")) {
                edits.add(Edit.retire(memory, null));
            } else if (choice.equals("keep") || memory.form() == Form.CODE) {
                expected.add(words(memory.text()));
            } else {
                edits.add(Edit.rewrite(memory, choice));
                expected.add(words(choice));
            }
        }
        String after = Planned.after(store, Map.of(FILE, text), edits).get(FILE);
        assertThat(store.parse(FILE, after).stream().map(memory -> words(memory.text())))
                .as(after)
                .containsExactlyElementsOf(expected);
        assertThat(after.replace("\r\n", "")).doesNotContain(text.contains("\r\n") ? "\n" : "\r");
    }

    @Provide
    Arbitrary<String> files() {
        return Arbitraries.of(PIECES)
                .list()
                .ofMinSize(1)
                .ofMaxSize(8)
                .map(MarkdownPlanPropertyTest::numbered)
                .flatMap(text -> Arbitraries.of(text, text.stripTrailing(), text.replace("\n", "\r\n")));
    }

    @Provide
    Arbitrary<List<String>> choices() {
        return Arbitraries.of(
                        "keep",
                        "keep",
                        "keep",
                        "retire",
                        "retire",
                        "new words",
                        "# one\n\n- two\n---\n1. three",
                        "> a | b <!-- c -->",
                        "```\n新的",
                        "<div>")
                .list()
                .ofMinSize(1)
                .ofMaxSize(7);
    }

    private static String numbered(List<String> pieces) {
        return Pattern.compile("@").matcher(String.join("", pieces)).replaceAll(mark -> Integer.toString(mark.start()));
    }

    /** Escapes, margins and cell borders may differ; the words may not. */
    private static String words(String text) {
        return text.replaceAll("[\\\\\\s|>]", "");
    }
}
