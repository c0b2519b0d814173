package ghostlight.store.letta;

import com.fasterxml.jackson.core.JsonProcessingException;
import ghostlight.model.Context;
import ghostlight.model.Declared;
import ghostlight.model.Form;
import ghostlight.model.GhostlightException;
import ghostlight.model.Memory;
import ghostlight.model.Message;
import ghostlight.model.Place;
import ghostlight.model.Span;
import ghostlight.model.Standing;
import ghostlight.store.MemoryIds;
import ghostlight.store.json.JsonString;
import ghostlight.store.json.JsonValue;
import ghostlight.text.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One parsed Agent File. {@code lines} and {@code memories} run in step.
 *
 * @param json the JSON that holds the blocks, which may itself stand in a string
 * @param wrapper that string, if the file is encoded twice
 */
record AgentExport(
        String json, @Nullable JsonString wrapper, List<CoreBlock> blocks, List<Line> lines, List<Memory> memories) {
    /** A line, by its block's position and its own within that block. */
    record Line(int block, int position, Span words) {}

    static AgentExport parse(String file, Lines text) {
        try {
            JsonValue root = JsonValue.parse(text.text(), Span.whole(text.text()));
            JsonString wrapper = root.isString() ? new JsonString(text.text(), root) : null;
            String json = root.isString() ? root.text() : text.text();
            List<CoreBlock> blocks = blocks(root.isString() ? JsonValue.parse(json, Span.whole(json)) : root);
            List<Line> lines = new ArrayList<>();
            List<Memory> memories = new ArrayList<>();
            for (int i = 0; i < blocks.size(); i++) {
                int start = blocks.get(i).value().span().start();
                int line = text.number(wrapper == null ? start : 0);
                read(blocks.get(i), i, new Place(file, line, line), lines, memories);
            }
            return new AgentExport(json, wrapper, blocks, lines, MemoryIds.assign(memories));
        } catch (IOException e) {
            int line = e instanceof JsonProcessingException json && json.getLocation() != null
                    ? json.getLocation().getLineNr()
                    : 1;
            throw new GhostlightException(Message.of("store.letta.notJson", file, line), e);
        }
    }

    private static void read(CoreBlock block, int index, Place place, List<Line> lines, List<Memory> memories) {
        List<String> trail = List.of(block.label());
        List<Span> spans = block.lines();
        for (int i = 0; i < spans.size(); i++) {
            Span words = block.words(spans.get(i));
            String text = words.of(block.value().text());
            boolean heading = block.isHeading(spans.get(i));
            Context context = new Context(heading ? List.of(block.label()) : trail, List.of(), null, null);
            lines.add(new Line(index, i, words));
            memories.add(new Memory(
                    "",
                    text,
                    block.scope(),
                    heading ? Form.HEADING : Form.ITEM,
                    Standing.LOADED,
                    place,
                    context,
                    null,
                    Declared.NOTHING));
            trail = heading ? List.of(block.label(), text) : trail;
        }
    }

    /** An older export is one agent, with its blocks under {@code core_memory}. */
    private static List<CoreBlock> blocks(JsonValue root) {
        boolean older = root.get("core_memory").isArray();
        List<JsonValue> agents = older ? List.of(root) : root.get("agents").items();
        List<CoreBlock> blocks = new ArrayList<>();
        for (JsonValue block : root.get(older ? "core_memory" : "blocks").items()) {
            List<JsonValue> owners = agents.stream()
                    .filter(agent -> older
                            || agent.get("block_ids").items().stream()
                                    .anyMatch(id ->
                                            id.text().equals(block.get("id").text())))
                    .toList();
            String scope = agents.size() > 1 && !owners.isEmpty()
                    ? owners.get(0).get("name").text()
                    : "";
            if (block.get("value").isString()) {
                blocks.add(new CoreBlock(
                        block,
                        scope.isBlank() ? Memory.DEFAULT_SCOPE : scope,
                        owners.stream().flatMap(AgentExport::prompt).toList()));
            }
        }
        return blocks;
    }

    private static Stream<JsonValue> prompt(JsonValue agent) {
        return agent.get("messages").items().stream()
                .limit(1)
                .flatMap(message -> message.get("content").items().stream())
                .map(part -> part.get("text"))
                .filter(JsonValue::isString);
    }
}
