package ghostlight.writeback;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.model.Transaction;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real processes and threads, on the real disk. */
class ProcessesTest {
    private static final String HOME = "- Lives in Porto\n- Has a cat\n";
    private static final String WORK = "- Works nights\n- Parks in lot C\n";

    @TempDir
    Path folder;

    private Path home;
    private Path work;

    @BeforeEach
    void makeStore() throws IOException {
        home = Files.writeString(folder.resolve("home.md"), HOME);
        work = Files.writeString(folder.resolve("work.md"), WORK);
    }

    @ParameterizedTest
    @CsvSource({
        "create, entry.json, false, ",
        "exchange, home.md, false, writeback.rolledBack",
        "exchange, work.md, false, writeback.rolledBack",
        "rename, committed, true, writeback.finished",
        "rename, 000001.json, true, "
    })
    void aKilledApplyIsRecoveredAtTheNextOpen(String call, String path, boolean applied, String message)
            throws Exception {
        kill("apply", call, path);
        Scene.append(home, "- Plays chess\n");
        Scene scene = new Scene(folder);

        assertThat(Scene.keys(scene.writeBack.recover()))
                .filteredOn(key -> !key.equals("writeback.putBack"))
                .isEqualTo(Stream.ofNullable(message).toList());
        assertThat(home).hasContent((applied ? HOME.replace("Porto", "Ghent") : HOME) + "- Plays chess\n");
        assertThat(work).hasContent(applied ? "- Works nights\n" : WORK);
        assertThat(scene.writeBack.transactions()).hasSize(applied ? 1 : 0);
        assertThat(scene.writeBack.recover()).isEmpty();
    }

    @Test
    void soIsAKilledRecovery() throws Exception {
        kill("apply", "exchange", "work.md");
        Scene.append(home, "- Plays chess\n");
        kill("recover", "exchange", "work.md");
        kill("recover", "append", "home.md");

        assertThat(new Scene(folder).writeBack.recover()).isEmpty();
        assertThat(home).hasContent(HOME + "- Plays chess\n");
        assertThat(work).hasContent(WORK);
    }

    @Test
    void twoProcessesTakeTurns() throws Exception {
        List<String> names = List.of("left", "right");
        for (int line = 0; line < 16; line++) {
            Scene.append(home, "- " + names.get(line % 2) + " " + line + "\n");
        }

        List<Process> children = List.of(
                Child.command(folder, "retire", "left").start(),
                Child.command(folder, "retire", "right").start());
        for (Process child : children) {
            assertEndsWell(child);
        }

        assertThat(home).hasContent(HOME);
        assertThat(new Scene(folder).writeBack.transactions())
                .extracting(Transaction::id)
                .hasSize(16)
                .startsWith("000016");
    }

    @Test
    void anotherProcessCannotBeginWhileOneHoldsTheLock() throws Exception {
        Process child = stopped("apply", "exchange", "home.md");
        try {
            Scene scene = new Scene(folder, Scene.unsynced());
            Scene.assertRefused(() -> scene.apply(scene.retire("cat")), "writeback.busy");
            assertThat(Scene.keys(scene.writeBack.recover())).containsExactly("writeback.busy");
            assertThat(home).hasContent(HOME.replace("Porto", "Ghent"));
        } finally {
            child.destroyForcibly().waitFor();
        }
    }

    @Test
    void theEnvironmentCanForceTheFallback() throws Exception {
        ProcessBuilder command = Child.command(folder, "expect-refusal");
        command.environment().put("GHOSTLIGHT_NO_EXCHANGE", "1");

        assertEndsWell(command.start());
    }

    @Test
    void fiftyAppendsASecondStopNeitherApplyNorUndo() throws IOException {
        AtomicBoolean stop = new AtomicBoolean();
        AtomicInteger written = new AtomicInteger();
        CompletableFuture<Void> agent = CompletableFuture.runAsync(
                () -> {
                    while (!stop.get()) {
                        FileCall.unchecked(() -> Files.writeString(
                                work, "- Note " + written.getAndIncrement() + "\n", StandardOpenOption.APPEND));
                        LockSupport.parkNanos(Duration.ofMillis(20).toNanos());
                    }
                },
                task -> new Thread(task).start());
        Scene scene = new Scene(folder);
        try {
            while (written.get() < 100 && !agent.isDone()) {
                scene.undo(scene.apply(scene.replace("Porto", "Ghent"), scene.retire("lot C")));
            }
        } finally {
            stop.set(true);
            agent.join();
        }
        scene.writeBack.recover();

        assertThat(home).hasContent(HOME);
        assertThat(work).content().startsWith(WORK);
        assertThat(Files.readAllLines(work).stream().skip(2))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(0, written.get())
                        .mapToObj(note -> "- Note " + note)
                        .toList());
        assertThat(scene.writeBack.recover()).isEmpty();
    }

    private Process stopped(String... arguments) throws IOException {
        Process child = Child.command(folder, arguments).start();
        assertThat(child.inputReader().lines().anyMatch("stopped"::equals)).isTrue();
        return child;
    }

    /** On Unix this is SIGKILL. */
    private void kill(String... arguments) throws Exception {
        assertThat(stopped(arguments).destroyForcibly().waitFor()).isNotZero();
    }

    private static void assertEndsWell(Process child) throws Exception {
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(child.waitFor()).as(output).isZero();
    }
}
