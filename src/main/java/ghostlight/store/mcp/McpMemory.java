package ghostlight.store.mcp;

import ghostlight.model.Edit;
import ghostlight.model.Message;
import ghostlight.model.StoreInfo;
import ghostlight.store.FileFormat;
import ghostlight.store.Plan;
import ghostlight.store.SingleFileStore;
import ghostlight.store.Store;
import ghostlight.store.StoreFiles;
import ghostlight.text.Lines;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The MCP memory server's knowledge graph. A memory is one observation or one relation, with its entity as its subject. */
public final class McpMemory implements FileFormat {
    private static final Pattern LINE_TYPE = Pattern.compile("\"type\"\\s*:\\s*\"(?:entity|relation)\"");

    private McpMemory() {}

    /** Older releases named the file {@code memory.json}, so its content decides. */
    public static Optional<Store> open(Path path) {
        return SingleFileStore.open(
                path,
                new McpMemory(),
                (name, start) -> (start.stripLeading().startsWith("{")
                                || StoreFiles.extension(name).startsWith("json"))
                        && LINE_TYPE.matcher(start).find()
                        && (start.contains("\"entityType\"") || start.contains("\"relationType\"")));
    }

    @Override
    public StoreInfo info(Path file) {
        return new StoreInfo("mcp-memory", Message.of("store.kind.mcp"), file);
    }

    @Override
    public Store.Contents parse(String name, String text) {
        Graph graph = Graph.parse(name, new Lines(text));
        return new Store.Contents(graph.memories(), graph.warnings());
    }

    @Override
    public List<Plan.Splice> plan(String name, Lines lines, List<Edit> edits) {
        return GraphPlanner.plan(name, Graph.parse(name, lines), edits);
    }

    @Override
    public Message afterWriteBack() {
        return Message.of("store.after.mcp");
    }
}
