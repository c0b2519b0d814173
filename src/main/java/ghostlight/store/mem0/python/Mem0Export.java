package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.EvidencePack.Item;
import ghostlight.model.Message;
import ghostlight.model.Progress;
import ghostlight.model.StoreInfo;
import ghostlight.store.Problems;
import ghostlight.store.StoreFiles;
import ghostlight.store.json.JsonValue;
import ghostlight.text.Lines;
import ghostlight.text.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What {@code get_all} returned, saved as JSON. */
record Mem0Export(Path file) implements Mem0Source {
    private static final int MAX_MEGABYTES = 128;
    private static final int PEEK_BYTES = 1 << 14;
    private static final int USUAL_PAGE = 20;
    private static final List<Pattern> SIGNS = Stream.of("id", "memory", "hash")
            .map(key -> Pattern.compile("\"" + key + "\"\\s*:"))
            .toList();

    /** One that is damaged is left to the ledger's reader, which opens what it can of a damaged file. */
    static Optional<Mem0Source> at(Path path) {
        String start = StoreFiles.peek(path, PEEK_BYTES);
        if (!SIGNS.stream().allMatch(sign -> sign.matcher(start).find())) {
            return Optional.empty();
        }
        return results(StoreFiles.textOf(StoreFiles.folderOf(path), StoreFiles.name(path), MAX_MEGABYTES))
                        .isEmpty()
                ? Optional.empty()
                : Optional.of(new Mem0Export(path));
    }

    @Override
    public StoreInfo info() {
        return new StoreInfo("mem0-export", Message.of("store.kind.mem0Export"), file);
    }

    @Override
    public boolean isExport() {
        return true;
    }

    @Override
    public List<Path> neighbourhood() {
        return List.of(StoreFiles.folderOf(file));
    }

    @Override
    public Items read(Progress progress) {
        String name = StoreFiles.name(file);
        progress.report(Message.of("store.reading", name), -1);
        List<Message> warnings = new ArrayList<>();
        Lines lines = new Lines(TextFile.salvage(StoreFiles.read(file, name, MAX_MEGABYTES), name, warnings::add));
        Problems problems = new Problems(name, lines);
        Map<String, Item> items = new LinkedHashMap<>();
        List<JsonValue> results = results(lines.text());
        for (JsonValue result : results) {
            String id = result.get("id").text();
            if (id.isEmpty()
                    || !result.get("memory").isString()
                    || result.get("memory").text().isBlank()) {
                problems.skip(result.span().start(), Message.of("store.mem0.noMemory"));
            } else {
                // The pages of several calls can overlap.
                items.putIfAbsent(id, new Item(id, lines.place(name, result.span()), payloadOf(result)));
            }
        }
        warnings.addAll(problems.messages());
        if (results.size() == USUAL_PAGE) {
            warnings.add(Message.of("store.mem0.fullPage", name, USUAL_PAGE));
        }
        return new Items(List.copyOf(items.values()), warnings);
    }

    private static ObjectNode payloadOf(JsonValue result) {
        ObjectNode payload = JsonNodeFactory.instance.objectNode();
        for (JsonValue fields : List.of(result.get("metadata"), result)) {
            fields.fields().forEach((key, value) -> {
                if (!value.text().isEmpty()) {
                    payload.put(key, value.text());
                }
            });
        }
        return payload.put("data", result.get("memory").text());
    }

    /** None unless the text is an export. Old releases returned a bare array. */
    private static List<JsonValue> results(String text) {
        try {
            JsonValue root = JsonValue.parseLoosely(text);
            return root.isArray() ? root.items() : root.get("results").items();
        } catch (IOException e) {
            return List.of();
        }
    }
}
