package ghostlight.ui.about;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;

/** Someone else's work that ships with Ghostlight. {@code group} is its Maven group, or a dash. */
record Library(String name, String licence, String group) {
    static List<Library> all() {
        try (InputStream list =
                Objects.requireNonNull(Library.class.getResourceAsStream("/ghostlight/ui/libraries.tsv"))) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .map(line -> line.split("\t", -1))
                    .map(cells -> new Library(cells[0], cells[1], cells[2]))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
