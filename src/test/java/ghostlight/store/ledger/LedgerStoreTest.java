package ghostlight.store.ledger;

import static ghostlight.store.TestStores.failure;
import static ghostlight.store.TestStores.read;
import static ghostlight.store.TestStores.texts;
import static ghostlight.store.TestStores.warnings;
import static ghostlight.store.TestStores.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import ghostlight.model.Declared;
import ghostlight.model.Memory;
import ghostlight.model.Standing;
import ghostlight.store.Store;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LedgerStoreTest {
    @TempDir
    Path folder;

    static Stream<Arguments> spellings() {
        String first = "{\"id\":1,\"text\":\"Gate, red\",\"time\":\"2031-04-02\"}";
        String second =
                "{\"id\":\"2\",\"text\":\"Gate is green\",\"time\":\"2031-04-20T00:00:00Z\",\"supersedes\":[1]}";
        return Stream.of(
                Arguments.of("m.jsonl", first + "\n" + second + "\n"),
                Arguments.of("m.jsonl", "\uFEFF\r\n" + first + "\r\n\r\n" + second),
                Arguments.of(
                        "m.json",
                        "// exported\n```json\n[" + first.replace("}", ",\"x\":NaN}") + ",\n" + second + "]\n```\n"),
                Arguments.of(
                        "m.csv",
                        "```csv\nid,text,time,supersedes\n1,\"Gate, red\",２０３１－０４－０２\n2,Gate is green,2031-04-20,1\n```\n"),
                Arguments.of("m.txt", first + "\r" + second),
                Arguments.of("m.json", "[" + first + "," + second + "]"),
                Arguments.of("m.json", "[\n  " + first.replace(",\"", ",\n    \"") + ",\n  " + second + ",\n]\n"),
                Arguments.of("m.json", "{\"version\": 1, \"memories\": [" + first + ", " + second + "]}"),
                Arguments.of(
                        "m.csv",
                        "id,text,time,supersedes\n1,\"Gate, red\",2031-04-02,\n2,Gate is green,2031-04-20,1\n"),
                Arguments.of(
                        "m.csv",
                        "sep=;\r\nID;Text;Time;Supersedes\r\n1;Gate, red;02.04.2031\r\n;;;\r\n2;Gate is green;20.04.2031;1"),
                Arguments.of(
                        "m.csv",
                        "Notes\n\n Id , Content , Created At , Replaces\n1, \"Gate, red\" , 4/2/2031,\n2, Gate is green, 4/20/31 12:00 AM, 1,,\n"),
                Arguments.of(
                        "m.txt",
                        "id\ttext\tdate\tsupersedes\n1\tGate, red\t2 Apr 2031\n2\tGate is green\tApril 20, 2031\t1\n"),
                Arguments.of("m.csv", "编号,内容,日期,取代\n1,\"Gate, red\",2031年4月2日,\n2,Gate is green,2031/4/20 0:00,1\n"));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingReadsAlike(String name, String text) throws IOException {
        Store.Contents contents = read(write(folder, name, text));
        assertThat(warnings(contents)).isEmpty();
        assertThat(contents.memories())
                .extracting(
                        Memory::id,
                        Memory::text,
                        m -> m.time().instant().toString(),
                        m -> m.declared().supersedes())
                .containsExactly(
                        tuple("1", "Gate, red", "2031-04-02T00:00:00Z", List.of()),
                        tuple("2", "Gate is green", "2031-04-20T00:00:00Z", List.of("1")));
    }

    @Test
    void whatARecordStatesIsDeclared() throws IOException {
        Memory memory = read(write(folder, "m.jsonl", """
                {"text":"Gate is red","scope":"kim","slot":"gate","value":"red","status":"Superseded","supersedes":"a","source":"chat","condition":"in May","importance":0.5,"recalls":3,"x":{"text":"no"}}
                """)).memories().get(0);
        assertThat(memory.declared())
                .isEqualTo(new Declared("gate", "red", true, List.of("a"), null, "in May", "chat", 0.5, 3));
        assertThat(memory).extracting(Memory::scope, Memory::standing).containsExactly("kim", Standing.RETIRED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"text":"torn                 | cut off
            {"text":                      | cut off
            {"text" "a"}                  | not valid JSON at line 2, column 9
            {"text":"a","text":"b"}       | same key twice
            plain words                   | not a JSON object
            {"id":"x"}                    | no “text”
            """)
    void aDamagedLineIsNamedAndTheRestOpens(String line, String cause) throws IOException {
        Store.Contents contents =
                read(write(folder, "m.jsonl", "{\"text\":\"one\"}\n" + line + "\n{\"text\":\"two\"}\n"));
        assertThat(texts(contents.memories())).containsExactly("one", "two");
        assertThat(warnings(contents))
                .singleElement()
                .asString()
                .startsWith("m.jsonl, line 2: ")
                .contains(cause);
    }

    @Test
    void damagedRowsAreNamedAndTheRestOpens() throws IOException {
        Store.Contents contents =
                read(write(folder, "m.csv", "id,text\n1,\"open\n2,\"two\nlines\"\n3,a,b\n4,\"Bo\" is a dog\n"));
        assertThat(texts(contents.memories())).containsExactly("two\nlines", "\"Bo\" is a dog");
        assertThat(warnings(contents))
                .satisfiesExactly(
                        text -> assertThat(text).contains("line 2", "quotation mark"),
                        text -> assertThat(text).contains("line 5", "3 cells"));
    }

    @Test
    void anAmbiguousDateIsNotGuessed() throws IOException {
        Store.Contents contents = read(write(folder, "m.csv", "text,time\nkale,03/04/2031\n"));
        assertThat(contents.memories().get(0).time()).isNull();
        assertThat(warnings(contents)).singleElement().asString().contains("line 2", "03/04/2031", "ambiguous");
    }

    @Test
    void everyRecordGetsAnIdOfItsOwnThatOthersDoNotAffect() throws IOException {
        String tail =
                "{\"text\":\"a\"}\n{\"text\":\"b\"}\n{\"text\":\"b\"}\n{\"id\":\"x\",\"text\":\"c\"}\n{\"id\":\"x\",\"text\":\"d\"}\n";
        Store.Contents contents = read(write(folder, "m.jsonl", tail));
        List<String> ids = contents.memories().stream().map(Memory::id).toList();
        assertThat(ids).doesNotHaveDuplicates();
        assertThat(warnings(contents)).singleElement().asString().contains("line 5", "“x”");
        assertThat(read(write(folder, "copy.jsonl", "{\"text\":\"new\"}\n" + tail))
                        .memories())
                .extracting(Memory::id)
                .containsSequence(ids);
    }

    @Test
    void aLedgerWithNothingReadableIsAnError() throws IOException {
        assertThat(failure(write(folder, "a.jsonl", "{oops}\n"))).contains("a.jsonl, line 1", "not valid JSON");
        assertThat(failure(write(folder, "b.csv", "x,y\n1,2\n"))).contains("b.csv", "“text” column", "x, y");
        assertThat(failure(write(folder, "c.json", "[]"))).contains("c.json", "empty");
        assertThat(failure(write(folder, "d.jsonl", "{\"a\":" + "[".repeat(100_000))))
                .contains("line 1", "64 levels");
    }
}
