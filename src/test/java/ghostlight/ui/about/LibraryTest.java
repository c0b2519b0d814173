package ghostlight.ui.about;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class LibraryTest {
    private static final Pattern DEPENDENCY =
            Pattern.compile("<dependency>\\s*<groupId>([^<]+)</groupId>(.*?)</dependency>", Pattern.DOTALL);

    @Test
    void aboutListsTheLicenceOfEveryLibraryThatShips() throws IOException {
        List<String> unlisted = DEPENDENCY
                .matcher(Files.readString(Path.of("pom.xml")))
                .results()
                .filter(dependency -> !dependency.group(2).contains("<scope>test")
                        && !dependency.group(2).contains("<scope>import"))
                .map(dependency -> dependency.group(1))
                .filter(group -> Library.all().stream().noneMatch(library -> group.startsWith(library.group())))
                .toList();

        assertThat(unlisted).as("add these to ghostlight/ui/libraries.tsv").isEmpty();
    }
}
