package ghostlight.store.ledger;

import static ghostlight.store.Planned.lines;
import static ghostlight.store.TestStores.withText;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ghostlight.model.ConflictException;
import ghostlight.model.Edit;
import ghostlight.model.Memory;
import ghostlight.store.FileStore;
import ghostlight.store.Planned;
import ghostlight.store.Stores;
import ghostlight.store.TestStores;
import ghostlight.testing.TestMemories;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedgerPlanTest {
    private static final Instant MAY = Instant.parse("2031-05-06T07:00:00Z");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            m.jsonl ¦ { "z" : [1,{"text":"X"}], "text" :"X" , "value":"X","time":"2031-01-01T00:00:00Z"}~ ¦ { "z" : [1,{"text":"X"}], "text" :"a, \\"9\\"\\n门" , "value":"9","time":"2031-05-06T07:00:00Z"}~
            m.json  ¦ [{"value":8,"time":1900000000,"text":"X"}]   ¦ [{"value":9,"time":1935817200,"text":"a, \\"9\\"\\n门"}]
            m.csv   ¦ text,z,time,value~X,"q" ,2031-01-01,"8"~     ¦ text,z,time,value~"a, ""9""~门","q" ,2031-05-06,"9"~
            """)
    void aRewriteChangesOnlyItsOwnCells(String name, String before, String after) throws IOException {
        FileStore store = open(name);
        for (String end : List.of("\n", "\r\n")) {
            String text = before.replace("~", end);
            Edit edit = new Edit(withText(store.parse(name, text), "X"), "a, \"9\"\n门", "9", MAY, null);
            assertThat(Planned.after(store, Map.of(name, text), List.of(edit)))
                    .containsEntry(name, after.replace("~", end));
        }
    }

    @Test
    void newWordsKeepTheTimeAndClearAValueThatTheyDropped() throws IOException {
        FileStore store = open("m.jsonl");
        String text = "{\"text\":\"Gate is red\",\"value\":\"red\",\"time\":\"2031-01-01\"}";
        Memory target = store.parse("m.jsonl", text).get(0);
        assertThat(Planned.after(store, Map.of("m.jsonl", text), List.of(Edit.rewrite(target, "Gate is blue"))))
                .containsValue("{\"text\":\"Gate is blue\",\"value\":null,\"time\":\"2031-01-01\"}");
        assertThat(Planned.after(store, Map.of("m.jsonl", text), List.of(Edit.rewrite(target, "A red gate"))))
                .containsValue(text.replace("Gate is red", "A red gate"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            m.jsonl ¦ {"text":"X1"}~{torn~{"text":"a"}~{"text":"X2"}~{"text":"X3"}  ¦ {torn~{"text":"a"}
            m.jsonl ¦ {"text":"a"}{"text":"X"}                                      ¦ {"text":"a"}
            m.json  ¦ [~  {"text":"X1"},~  {"text":"a"},~  {"text":"X2"},~  {"text":"X3"}~]~ ¦ [~  {"text":"a"}~]~
            m.json  ¦ // note~[{"text":"a"}, {"text":"X"}]                          ¦ // note~[{"text":"a"}]
            m.json  ¦ [{"text":"X1"}, {"text":"X2"}]                                ¦ []
            m.json  ¦ {"v":1,"memories":[{"text":"a"},{"text":"X"},{"text":"b"}]}   ¦ {"v":1,"memories":[{"text":"a"},{"text":"b"}]}
            m.csv   ¦ Title~text;n~"X~y";1~a;2~X;3                                  ¦ Title~text;n~a;2
            """)
    void retiringRemovesTheRecord(String name, String before, String after) throws IOException {
        FileStore store = open(name);
        List<Edit> edits = store.parse(name, lines(before)).stream()
                .filter(memory -> memory.text().startsWith("X"))
                .map(memory -> Edit.retire(memory, null))
                .toList();
        assertThat(Planned.after(store, Map.of(name, lines(before)), edits)).containsEntry(name, lines(after));
    }

    @Test
    void aRecordIsFoundBesideANewTwinButNotOnceItChanged() throws IOException {
        FileStore store = open("m.csv");
        List<Edit> edits = List.of(Edit.retire(
                store.parse("m.csv", "text,time\nGate is red,2031-01-01\n").get(0), null));
        assertThat(Planned.after(
                        store, Map.of("m.csv", "text,time\nGate is red,2031-02-02\nGate is red,2031-01-01\n"), edits))
                .containsValue("text,time\nGate is red,2031-02-02\n");
        assertThatThrownBy(() -> Planned.after(store, Map.of("m.csv", "text,time\nGate is blue,2031-01-01\n"), edits))
                .isInstanceOfSatisfying(
                        ConflictException.class,
                        conflict -> assertThat(conflict.versions().get(0).now()).isEqualTo("Gate is blue"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
        m.jsonl ¦ {"id":"a","Content":"a","ts":1,"date":1900000000} ¦ {"id":"a","Content":"a","ts":1,"date":1900000000}~{"Content":"b, c","id":"n","date":1935792000}
        m.json  ¦ [~  {"text":"a"},~  {"text":"X"}~]                ¦ [~  {"text":"a"},~  {"text":"b, c","time":"2031-05-06T00:00:00Z"}~]
        m.json  ¦ [{"text":"X"}]                                    ¦ [{"text":"b, c","time":"2031-05-06T00:00:00Z"}]
        m.csv   ¦ n,time,text~1,2031-01-01,X~                       ¦ n,time,text~,2031-05-06,"b, c"~
        """)
    void aNewRecordIsWrittenLikeTheOthers(String name, String before, String after) throws IOException {
        FileStore store = open(name);
        Stream<Edit> retirements = store.parse(name, lines(before)).stream()
                .filter(memory -> memory.text().equals("X"))
                .map(memory -> Edit.retire(memory, null));
        List<Edit> edits = Stream.concat(
                        retirements, Stream.of(Edit.add(TestMemories.record("n", "b, c", "2031-05-06"))))
                .toList();
        assertThat(Planned.after(store, Map.of(name, lines(before)), edits)).containsEntry(name, lines(after));
    }

    @Test
    void reinstatingChangesTheStatusAlone() throws IOException {
        FileStore store = open("m.csv");
        String text = "text,status\nGate is red,superseded\n";
        assertThat(Planned.after(
                        store,
                        Map.of("m.csv", text),
                        List.of(Edit.reinstate(store.parse("m.csv", text).get(0)))))
                .containsValue("text,status\nGate is red,current\n");
    }

    private FileStore open(String name) throws IOException {
        return (FileStore) Stores.open(TestStores.write(folder, name, ""));
    }
}
