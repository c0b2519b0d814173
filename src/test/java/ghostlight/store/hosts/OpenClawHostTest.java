package ghostlight.store.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Memory;
import ghostlight.store.Curator;
import ghostlight.store.TestStores;
import ghostlight.testing.Fixtures;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("host")
class OpenClawHostTest {
    /** With no embedding provider, the host searches by keyword alone. */
    private static final String SETTINGS =
            "{update: {checkOnStart: false}, memory: {search: {provider: 'none'}}, agents: {defaults: {skipBootstrap: true}}}";

    @TempDir
    Path home;

    @Test
    void theHostsSearchReturnsOnlyTheNewValueAndItsRecallsAreCounted() throws Exception {
        TestStores.write(home, ".openclaw/openclaw.json", SETTINGS);
        Curator curator = Curator.of(Fixtures.copy("openclaw/workspace", home.resolve(".openclaw")));
        assertThat(search()).contains("8080");
        Memory note = TestStores.withText(curator.memories(), "The Tidepool dev server now listens on port 9090.");
        assertThat(curator.store().survey(curator.memories()).recalls())
                .containsEntry(note.id(), 1)
                .containsKey(TestStores.withText(curator.memories(), "The Tidepool dev server listens on port 8080.")
                        .id());

        curator.apply(curator.rewrite(
                "The Tidepool dev server listens on port 8080.", "The Tidepool dev server listens on port 9090."));
        openClaw("index");

        assertThat(search()).contains("server listens on port 9090").doesNotContain("8080");
    }

    private String search() throws Exception {
        return String.join(
                "\n",
                new ObjectMapper()
                        .readTree(openClaw("search", "Tidepool port", "--json"))
                        .findValuesAsText("snippet"));
    }

    private String openClaw(Object... arguments) throws Exception {
        InstalledHost host = new InstalledHost("openclaw", home);
        Stream<Object> program =
                Stream.of(host.file("node/bin/node"), host.file("node_modules/openclaw/openclaw.mjs"), "memory");
        return host.run(Stream.concat(program, Stream.of(arguments)).toArray());
    }
}
