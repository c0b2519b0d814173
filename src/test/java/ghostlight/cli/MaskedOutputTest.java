package ghostlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ghostlight.testing.CommandLine;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Secrets that only a heading, a column or a slot's name gives away. */
class MaskedOutputTest {
    @TempDir
    Path folder;

    @Test
    void aHeadingOrAColumnMarksASecret() throws IOException {
        Path store = Files.createDirectory(folder.resolve("agent"));
        Files.writeString(store.resolve("MEMORY.md"), """
                # Router
                - Wifi channel: 6 (2026-01-02)
                - Wifi channel: 11 (2026-03-02)
                ## Password
                - tr0mbone-33
                ## Logins
                | Site | Password |
                |---|---|
                | Shop | tr0mbone-44 |
                """);

        assertMaskedEverywhere(store);
    }

    @Test
    void aSlotsNameMarksItsValues() throws IOException {
        Path store = Files.writeString(folder.resolve("memories.jsonl"), """
                {"id":"a","time":"2026-01-01","slot":"wifi password","value":"tr0mbone-55","text":"Guests join with tr0mbone-55"}
                {"id":"b","time":"2026-02-01","slot":"wifi password","value":"tr0mbone-66","text":"Guests join with tr0mbone-66"}
                """);

        assertMaskedEverywhere(store);
    }

    @Test
    void aSecretThatVanishedStaysMasked() throws IOException {
        Path store =
                Files.writeString(folder.resolve("MEMORY.md"), "- The shed is green.\n\n## Password\n- tr0mbone-77\n");
        CommandLine cli = new CommandLine(folder.resolve("home"));
        cli.audit(store);
        Files.writeString(store, "- The shed is green.\n");

        assertThat(cli.audit(store).toString()).contains("vanished").doesNotContain("tr0mbone");
        try (Stream<Path> kept = Files.walk(folder.resolve("home"))) {
            for (Path file : kept.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1)).doesNotContain("tr0mbone");
            }
        }
    }

    private void assertMaskedEverywhere(Path store) {
        CommandLine cli = new CommandLine(folder.resolve("home"));
        String fixes = CommandLine.suggestions(cli.audit(store), "ghost-memory");
        List<List<String>> calls = List.of(
                List.of("audit"),
                List.of("snapshot"),
                List.of("evidence", "What is the password?"),
                List.of("evidence", "What was the password before?", "--settled"),
                List.of("apply", "--dry-run", "--approve", fixes));
        for (List<String> call : calls) {
            for (String format : List.of("text", "json")) {
                CommandLine.Result result = cli.run(Stream.concat(
                                Stream.of(call.get(0), store, "--format", format),
                                call.stream().skip(1))
                        .toArray());

                assertThat(result.status()).as(result.err()).isZero();
                assertThat(result.out())
                        .as("%s as %s", call, format)
                        .isNotBlank()
                        .doesNotContain("tr0mbone");
            }
        }
        assertThat(cli.run("apply", store, "--approve", fixes).out())
                .contains("Applied")
                .doesNotContain("tr0mbone");
        assertThat(cli.run("history", store, "--format", "json").out())
                .contains("oldText")
                .doesNotContain("tr0mbone");
    }
}
