package ghostlight.review;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.Link;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Progress;
import ghostlight.model.Standing;
import ghostlight.queries.Talks;
import ghostlight.slots.Inference;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A store and a shelf in memory, with a reader's ways of answering. */
final class Desk implements Shelf {
    static final LocalDate TODAY = LocalDate.parse("2031-06-20");
    private static final ObjectMapper JSON = new ObjectMapper();

    final List<Memory> memories = new ArrayList<>();
    Inference byWordRules = Inference.NOTHING;
    private final Map<String, Map<String, String>> texts = new HashMap<>();

    Desk(Memory... store) {
        memories.addAll(List.of(store));
    }

    @Override
    public Map<String, String> all(String kind) {
        return texts.computeIfAbsent(kind, unused -> new TreeMap<>());
    }

    @Override
    public void put(String kind, Map<String, String> more) {
        all(kind).putAll(more);
    }

    Review review() {
        return new Review(Talks.analysis(memories, byWordRules), TODAY, this);
    }

    List<Packet> packets(int kilobytes) {
        return review().plan(new Budget(kilobytes), false, Progress.NONE).packets();
    }

    List<Packet> packets() {
        return packets(Budget.DEFAULT.kilobytes());
    }

    int number(Memory memory) {
        return new Numbers(memories).of(memory);
    }

    ObjectNode entry(Memory stale, String old) {
        return JSON.createObjectNode().put("memory", number(stale)).put("old", old);
    }

    ObjectNode entry(Memory stale, String old, Memory evidence, String quote, String wording) {
        return entry(stale, old)
                .put("evidence", number(evidence))
                .put("quote", quote)
                .put("new", wording);
    }

    static String reply(Packet packet, JsonNode... entries) {
        ObjectNode reply = JSON.createObjectNode().put("packet", packet.id());
        reply.putArray("stale").addAll(List.of(entries));
        return reply.toString();
    }

    Checked take(String reply) {
        return review().take(reply, Message.of("reading.file", "reply.txt"));
    }

    Checked answer(JsonNode... entries) {
        return take(reply(packets().get(0), entries));
    }

    Inference inference(LocalDate day) {
        return new KeptAnswers(this)
                .over(byWordRules, memories, day.atStartOfDay(ZoneOffset.UTC).toInstant(), Progress.NONE);
    }

    List<Link> links() {
        return inference(TODAY).links();
    }

    static Memory in(String file, Memory memory) {
        return new Memory(
                memory.id(),
                memory.text(),
                memory.scope(),
                memory.form(),
                Standing.STORED,
                new Place(file, 1, 1),
                memory.context(),
                memory.time(),
                memory.declared());
    }

    static List<Memory> filler(int count, Function<Integer, Memory> maker) {
        return IntStream.range(0, count).boxed().map(maker).toList();
    }
}
