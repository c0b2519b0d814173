package ghostlight.store.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import ghostlight.model.Memory;
import ghostlight.store.Curator;
import ghostlight.store.TestStores;
import ghostlight.testing.Fixtures;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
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
        // The host ranks old notes too low to return them.
        TestStores.write(
                curator.store().root(),
                "memory/" + LocalDate.now(ZoneOffset.UTC) + ".md",
                "- Checked the Tidepool port.\n");
        TestStores.write(
                curator.store().root(),
                "USER.md",
                "<!-- observed: 2026-01-10 | status: superseded -->\n\n- Tidepool port is 7070.\n");
        assertThat(search()).contains("8080", "7070");
        Memory note = TestStores.withText(curator.memories(), "Checked the Tidepool port.");
        assertThat(curator.store().survey(curator.memories()).recalls())
                .containsEntry(note.id(), 1)
                .containsKey(TestStores.withText(curator.memories(), "The Tidepool dev server listens on port 8080.")
                        .id());

        curator.apply(
                curator.rewrite(
                        "The Tidepool dev server listens on port 8080.",
                        "The Tidepool dev server listens on port 9090."),
                curator.retire("Tidepool port is 7070."));
        openClaw("index");

        assertThat(search()).contains("server listens on port 9090").doesNotContain("8080", "7070");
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
