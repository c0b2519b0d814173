package ghostlight.store;

import static ghostlight.store.TestStores.failure;
import static ghostlight.store.TestStores.read;
import static ghostlight.store.TestStores.texts;
import static ghostlight.store.TestStores.warnings;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.text.TextFile;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoresTest {
    @TempDir
    Path folder;

    @Test
    void whatIsNoStoreIsNamedWithItsCause() throws IOException {
        assertThat(failure(folder.resolve("gone.md"))).contains("gone.md", "no such file");
        assertThat(failure(folder)).contains("empty");
        assertThat(failure(write(folder, "blank.md", " \n"))).contains("blank.md", "empty");
        assertThat(failure(write(folder, "blank.csv", ""))).contains("blank.csv", "empty");
        assertThat(failure(Files.write(folder.resolve("photo.jsonl"), new byte[] {-119, 80, 78, 71, 0, 0, 0, 13})))
                .contains("photo.jsonl", "not a text file");
        assertThat(failure(write(folder, "settings.yaml", "port: 1\n")))
                .contains("settings.yaml", "not a kind of store");
    }

    @Test
    void aFileOverTheLimitIsRefusedUnread() throws IOException {
        Path huge = folder.resolve("huge.md");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(17 << 20);
        }
        assertThat(failure(huge)).contains("huge.md", "16 MB");
    }

    @Test
    void aStoreWhoseMemoriesWereAllRetiredStillOpens() throws IOException {
        Files.createDirectory(folder.resolve(".ghostlight"));
        assertThat(read(write(folder, "m.jsonl", "")).memories()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8, true, 大门是绿色的",
        "UTF-16LE, true, 大门是绿色的",
        "UTF-16BE, true, 大门是绿色的",
        "UTF-16LE, false, The gate is green",
        "GBK, false, 大门是绿色的",
        "GBK, false, gate 门",
        "windows-1252, false, A naïve café’s crème"
    })
    void everyUsualEncodingIsReadAndWrittenBackAlike(String charset, boolean bom, String words) throws IOException {
        byte[] bytes = ((bom ? "\uFEFF" : "") + "- " + words + "\r\n").getBytes(Charset.forName(charset));
        assertThat(texts(read(Files.write(folder.resolve("a.md"), bytes)).memories()))
                .containsExactly(words);
        TextFile file = TextFile.decode(bytes, "a.md");
        assertThat(file.encode(file.text(), "a.md")).isEqualTo(bytes);
    }

    @Test
    void aLineThatWindowsAppendedToUtf8IsReadAsItWasMeant() throws IOException {
        Path file = write(folder, "a.md", "- Gate → green\n");
        Files.writeString(
                file, "- Café — shut — for now\n", Charset.forName("windows-1252"), StandardOpenOption.APPEND);
        assertThat(texts(read(file).memories())).containsExactly("Gate → green", "Café — shut — for now");
    }

    @Test
    void aStrayNulIsNamedAndTheFileStillOpens() throws IOException {
        Store.Contents contents = read(write(folder, "a.md", "- The gate is green\n- The pump\0 is loud\n"));
        assertThat(texts(contents.memories())).containsExactly("The gate is green", "The pump is loud");
        assertThat(warnings(contents)).singleElement().asString().contains("a.md, line 2");
    }

    @Test
    void aWriteCutOffWithinACharacterIsReadButNotWritten() throws IOException {
        byte[] whole = "- 大门是绿色的\n- 水泵很吵".getBytes(StandardCharsets.UTF_8);
        byte[] torn = Arrays.copyOf(whole, whole.length - 1);
        Store.Contents contents = read(Files.write(folder.resolve("a.md"), torn));
        assertThat(texts(contents.memories())).startsWith("大门是绿色的");
        assertThat(warnings(contents)).singleElement().asString().contains("a.md, line 2", "UTF-8");
        assertThatThrownBy(() -> TextFile.decode(torn, "a.md")).hasMessage("store.damagedBytes");
    }
}
