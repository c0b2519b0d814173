package ghostlight.store.hosts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.Edit;
import ghostlight.model.Receipt;
import ghostlight.store.Curator;
import ghostlight.store.Discovery;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class HermesHostTest {
    private static final String OPEN =
            "import sys, time\nfrom tools.memory_tool import MemoryStore\nstore = MemoryStore()\nstore.load_from_disk()\n";

    @TempDir
    Path home;

    private InstalledHost hermes;
    private Curator curator;

    @BeforeEach
    void letTheHostWrite() throws Exception {
        hermes = new InstalledHost("hermes", home);
        python(
                "for fact in ['Lives in Lisbon', 'Owns a kayak', 'Likes tea']: assert store.add('user', fact)['success']");
        curator = Curator.of(Discovery.find(home, Map.of()).get(0).info().location());
    }

    @Test
    void thePromptHasOnlyTheNewValueAndTheHostGoesOnWriting() throws Exception {
        curator.apply(
                curator.rewrite("Lives in Lisbon", "Lives in 柏林\n§\nsince May"),
                curator.retire("Owns a kayak"),
                curator.addBeside("Likes tea", "Keeps bees"));
        String prompt = python(
                "print(store.format_for_system_prompt('user'), len(store.user_entries))\nassert store.remove('user', 'Likes tea')['success']");
        assertThat(prompt).contains("柏林", "Keeps bees 3").doesNotContain("Lisbon", "kayak");
        curator.undo();
        assertThat(python("print(store.user_entries)"))
                .isEqualToIgnoringNewLines("['Lives in Lisbon', 'Owns a kayak']");
    }

    @Test
    void aWriteUnderTheHostsLockIsWaitedFor() throws Exception {
        String script = OPEN + """
                with store._file_lock(store._path_for('user')):
                    print('locked', flush=True)
                    sys.stdin.readline()
                    store.user_entries.append('Written under the lock')
                    store.save_to_disk('user')
                """;
        Edit edit = curator.rewrite("Lives in Lisbon", "Lives in Berlin");
        Process host = hermes.command(hermes.file("bin/python"), "-c", script).start();
        try {
            assertThat(host.inputReader().readLine()).isEqualTo("locked");
            CompletableFuture<Receipt> apply = CompletableFuture.supplyAsync(() -> curator.apply(edit));
            assertThatThrownBy(() -> apply.get(2, TimeUnit.SECONDS)).isInstanceOf(TimeoutException.class);
            host.getOutputStream().close();
            apply.get();
        } finally {
            host.destroyForcibly();
        }
        assertThat(python("print(store.user_entries)"))
                .contains("Berlin", "Written under the lock")
                .doesNotContain("Lisbon");
    }

    private String python(String script) throws Exception {
        return hermes.run(hermes.file("bin/python"), "-c", OPEN + script);
    }
}
