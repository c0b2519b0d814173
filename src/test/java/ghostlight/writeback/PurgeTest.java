package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Edit;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Receipt;
import ghostlight.writeback.disk.Disk;
import ghostlight.writeback.proof.Hooked;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PurgeTest {
    private static final String SECRET = "plum-otter-4471";

    @TempDir
    Path folder;

    @Test
    void noTraceIsLeftOfAMemoryThatWasEditedUndoneAndRetired() throws IOException {
        Path file = Files.writeString(
                folder.resolve("notes.md"),
                "- Has a cat\n- The gate code is unknown\n  - on the side gate\n- Likes tea\n");
        Scene scene = new Scene(folder);
        scene.apply(scene.replace("unknown", SECRET));
        Receipt neighbours = scene.apply(scene.retire("cat"), scene.retire("side gate"));
        scene.undo(scene.apply(scene.retire(SECRET)));
        Edit secret = scene.retire(SECRET);
        Edit tea = scene.replace("tea", "cocoa");
        scene.undo(scene.apply(secret, tea), tea);
        assertThat(everything()).contains(SECRET);

        assertThat(Scene.keys(scene.writeBack.purge(secret.target().id()))).containsExactly("writeback.purged");

        assertThat(everything()).doesNotContain(SECRET);
        assertThat(scene.past())
                .extracting(Memory::text)
                .containsExactly("The gate code is unknown", "Has a cat", "on the side gate");
        scene.undo(neighbours);
        assertThat(file).content().contains("Has a cat").doesNotContain(SECRET);
        Scene.assertRefused(() -> scene.writeBack.purge(secret.target().id()), "writeback.notInHistory");
    }

    @Test
    void itReachesEscapedTextAndSparesTheRecordsOtherVersions() throws IOException {
        Path file = Files.writeString(
                folder.resolve("ledger.jsonl"),
                "{\"id\":\"m1\",\"text\":\"\\u5bc6\\u7801 " + SECRET + "\",\"value\":\"" + SECRET + "\"}\n");
        Scene scene = new Scene(file);
        scene.apply(new Edit(scene.memory(SECRET), "Keeps the code in the safe", "safe", null, null));
        scene.apply(scene.replace("the safe", "a drawer"));

        scene.writeBack.purge("m1~1");

        assertThat(everything()).doesNotContain(SECRET);
        assertThat(scene.past()).extracting(Memory::text).containsExactly("Keeps the code in the safe");
    }

    @Test
    void itSaysWhereTheTextRemains() throws IOException {
        Path file = Files.writeString(
                folder.resolve("notes.md"),
                "- Code " + SECRET + "\n- Old: Code " + SECRET + "\n- Also Code " + SECRET + "\n");
        Scene scene = new Scene(folder);
        Edit secret = scene.retire(SECRET);
        try (FileChannel agent = FileChannel.open(file, StandardOpenOption.WRITE)) {
            scene.apply(secret, scene.retire("Old:"));
            agent.write(StandardCharsets.UTF_8.encode("*"));
        }

        assertThat(Scene.keys(scene.writeBack.purge(secret.target().id())))
                .contains("writeback.purge.kept", "writeback.purge.quoted", "writeback.purge.live");
        assertThat(folder.resolve(".ghostlight/journal/000001/0.kept"))
                .content()
                .startsWith("* Code");
    }

    @Test
    void aPurgeThatFailsAtAnyCallCanBeAskedForAgain() throws IOException {
        Path original = Files.createDirectory(folder.resolve("original"));
        Files.writeString(original.resolve("notes.md"), "- Has a cat\n- Code " + SECRET + "\n- Likes tea\n");
        Scene scene = new Scene(original);
        Edit secret = scene.retire(SECRET);
        Edit tea = scene.retire("tea");
        scene.undo(scene.apply(secret, tea), tea);

        boolean failed = true;
        for (int point = 0; failed; point++) {
            Path copy = folder.resolve("copy" + point);
            Scene.copyAll(original, copy);
            int[] left = {point};
            Disk failing = Hooked.once(Scene.unsynced(), call -> !call.done() && left[0]-- == 0, call -> {
                throw new IOException("Input/output error");
            });
            try {
                new Scene(copy, failing).writeBack.purge(secret.target().id());
                failed = left[0] < 0;
            } catch (GhostlightException e) {
                Scene again = new Scene(copy, Scene.unsynced());
                if (!again.past().isEmpty()) {
                    again.writeBack.purge(secret.target().id());
                }
            }
            assertThat(Scene.everyFile(copy).values()).noneMatch(text -> text.contains(SECRET));
        }
    }

    private String everything() throws IOException {
        return String.join("\n", Scene.everyFile(folder).values());
    }
}
