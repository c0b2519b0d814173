package ghostlight.store;

import static ghostlight.store.TestStores.texts;
import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.i18n.Messages;
import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Receipt;
import ghostlight.testing.Fixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EveryKindTest {
    private static final String HOME = "Kim lives in Lisbon";
    private static final String KAYAK = "Kim owns a kayak";
    private static final int MUTATIONS = Integer.getInteger("fuzz", 400);
    private static final List<String> NOISE = List.of(
            "\"",
            "\\",
            "{",
            "}",
            "[",
            "]",
            ",",
            ";",
            ":",
            "\n",
            "\r",
            "\n\n",
            "\t",
            "    ",
            "- ",
            "# ",
            "> ",
            "|",
            "```",
            "---\n",
            "<!--",
            "-->",
            "§",
            "\n§\n",
            "\\u12",
            "null",
            "1e999",
            "2031-02-30",
            "门",
            "😀",
            "\u00A0",
            "\u3000",
            "\u2028",
            "\f");

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void applyChangesOnlyWhatWasAskedAndUndoBringsEveryByteBack(Samples sample) throws IOException {
        Curator curator = new Curator(sample.writeTo(folder));
        assertThat(curator.store().info().kind()).isEqualTo(sample.kind());
        Map<String, String> before = Fixtures.bytesOf(folder);
        List<String> expected = new ArrayList<>(texts(curator.memories()));
        expected.removeAll(List.of(HOME, KAYAK));
        expected.addAll(List.of("Kim lives in \"Köln\"; 科隆", "Kim keeps bees"));

        Receipt receipt = curator.apply(
                curator.rewrite(HOME, "Kim lives in \"Köln\"; 科隆"),
                curator.retire(KAYAK),
                curator.addBeside(HOME, "Kim keeps bees"));

        assertThat(receipt.notices()).isEqualTo(curator.store().afterWriteBack());
        assertThat(texts(curator.memories())).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(String.join("", Fixtures.bytesOf(folder).values()))
                .doesNotContainIgnoringCase("Lisbon")
                .doesNotContain("kayak");
        curator.undo();
        assertThat(Fixtures.bytesOf(folder)).isEqualTo(before);
    }

    /** A damaged file is refused in words, or else an edit to one of its memories leaves the others as they were. */
    @ParameterizedTest
    @EnumSource
    void noDamageCausesACrashOrAStrayEdit(Samples sample) throws IOException {
        Curator curator = new Curator(sample.writeTo(folder));
        String file = TestStores.withText(curator.memories(), HOME).place().file();
        String sound = Files.readString(curator.store().root().resolve(file));
        int edited = 0;
        for (int seed = 0; seed < MUTATIONS; seed++) {
            Random random = new Random(seed);
            String text = damage(sound, random);
            try {
                edited += editOne(curator.store(), file, text, random) ? 1 : 0;
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("Seed " + seed + ":\n" + text, e);
            }
        }
        assertThat(edited).isGreaterThan(MUTATIONS / 20);
    }

    private static boolean editOne(FileStore store, String file, String text, Random random) {
        List<Memory> others;
        String after;
        boolean retire = random.nextBoolean();
        try {
            others = new ArrayList<>(store.parse(file, text));
            assertThat(others).extracting(Memory::id).doesNotHaveDuplicates();
            if (others.size() < 2) {
                return false;
            }
            Memory target = others.remove(random.nextInt(others.size()));
            after = Planned.after(
                            store,
                            Map.of(file, text),
                            List.of(retire ? Edit.retire(target, null) : Edit.rewrite(target, "new words")))
                    .get(file);
        } catch (GhostlightException e) {
            assertThat(e).isNotInstanceOf(ConflictException.class);
            assertThat(Messages.text(e.explanation())).contains(file);
            return false;
        }
        if (after != null) {
            List<String> left = texts(store.parse(file, after)).stream()
                    .map(MemoryIds::unindented)
                    .toList();
            assertThat(left)
                    .as(after)
                    .hasSize(others.size() + (retire ? 0 : 1))
                    .containsAll(
                            texts(others).stream().map(MemoryIds::unindented).toList());
        }
        return true;
    }

    private static String damage(String sound, Random random) {
        StringBuilder text = new StringBuilder(sound);
        for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
            int at = random.nextInt(text.length() + 1);
            int end = Math.min(text.length(), at + random.nextInt(12));
            switch (random.nextInt(4)) {
                case 0 -> text.delete(at, end);
                case 1 -> text.insert(at, text.substring(random.nextInt(at + 1), end));
                default -> text.insert(at, NOISE.get(random.nextInt(NOISE.size())));
            }
        }
        return text.toString();
    }
}
