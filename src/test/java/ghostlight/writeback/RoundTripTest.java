package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.model.Progress;
import ghostlight.model.Receipt;
import ghostlight.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterTry;
import net.jqwik.api.lifecycle.BeforeTry;

class RoundTripTest {
    private static final FileTime WRITTEN = FileTime.from(Instant.parse("2026-02-03T04:05:06Z"));

    private Path folder;

    @BeforeTry
    void makeFolder() throws IOException {
        folder = Files.createTempDirectory("round-trip");
    }

    @AfterTry
    void removeFolder() throws IOException {
        Scene.deleteAll(folder);
    }

    @Property(tries = 250, seed = "4")
    void applyThenUndoRestoresEveryByte(
            @ForAll RandomStore.Layout layout,
            @ForAll RandomStore.Encoding encoding,
            @ForAll RandomStore.LineEnds ends,
            @ForAll boolean linked,
            @ForAll @IntRange(max = 3) int mode,
            @ForAll long seed)
            throws IOException {
        Random random = new Random(seed);
        byte[] bytes = RandomStore.bytes(layout, encoding, ends, random);
        Path real = Files.write(folder.resolve("real" + layout.extension), bytes);
        Path opened =
                linked ? Files.createSymbolicLink(folder.resolve("link" + layout.extension), real.getFileName()) : real;
        String permissions =
                List.of("rw-------", "rw-r--r--", "rw-rw----", "rwxr-xr-x").get(mode);
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString(permissions));
        Files.setLastModifiedTime(real, WRITTEN);
        Scene scene = new Scene(opened, Scene.unsynced());

        Deque<Receipt> applied = new ArrayDeque<>();
        for (int round = 1 + random.nextInt(2); round > 0 && !scene.memories().isEmpty(); round--) {
            Edit[] edits = RandomStore.edits(scene.memories(), random);
            String expected =
                    scene.writeBack.preview(Scene.suggestions(edits)).get(0).after();
            TextFile before = TextFile.decode(Files.readAllBytes(real), "");
            applied.push(scene.apply(edits));
            assertThat(real).hasBinaryContent(before.encode(expected, ""));
            assertThat(applied.peek().notices()).isEqualTo(scene.store.afterWriteBack());
            assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString(permissions));
        }
        applied.forEach(scene::undo);

        assertThat(real).hasBinaryContent(bytes);
        assertThat(Files.isSymbolicLink(opened)).isEqualTo(linked);
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString(permissions));
        assertThat(Files.getLastModifiedTime(real)).isEqualTo(WRITTEN);
        assertThat(scene.past()).isEmpty();
    }

    @Property(tries = 150, seed = "4")
    void editsCanBeTakenBackOneByOneInAnyOrder(
            @ForAll RandomStore.Layout layout, @ForAll RandomStore.LineEnds ends, @ForAll long seed)
            throws IOException {
        Random random = new Random(seed);
        Path file = Files.write(
                folder.resolve("store" + layout.extension),
                RandomStore.bytes(layout, RandomStore.Encoding.UTF_8, ends, random));
        Scene scene = new Scene(file, Scene.unsynced());
        List<String> before = scene.memories().stream().map(Memory::text).toList();
        List<Edit> edits = Arrays.asList(RandomStore.edits(scene.memories(), random));
        Receipt applied = scene.apply(edits.toArray(Edit[]::new));

        Collections.shuffle(edits, random);
        for (Edit edit : edits) {
            assertThat(scene.undo(applied, edit).transaction().edits()).hasSize(1);

            assertThat(scene.store.read(Progress.NONE).warnings()).isEmpty();
        }

        assertThat(scene.memories()).extracting(Memory::text).containsExactlyElementsOf(before);
    }
}
