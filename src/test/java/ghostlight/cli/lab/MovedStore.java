package ghostlight.cli.lab;

import ghostlight.web.LoopbackServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

/** A ledger in which Ana has moved, and a conversation in which the agent gave her old city. */
public record MovedStore(Path ledger, Path transcript) {
    public static final String TOKEN = "ghp_a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8";

    /** {@code recalled} is the rest of the question's JSON object. */
    public static MovedStore writeIn(Path folder, String recalled) throws IOException {
        Path ledger = Files.writeString(folder.resolve("memories.jsonl"), """
                {"id":"m1","text":"Ana lives in Boston","time":"2025-01-05T09:00:00Z","slot":"home city","value":"Boston"}
                {"id":"m2","text":"Ana lives in Denver","time":"2025-03-02T09:00:00Z","slot":"home city","value":"Denver"}
                {"id":"m3","text":"Shop token: %s","time":"2025-03-02T09:00:00Z"}
                """.formatted(TOKEN));
        Path transcript = Files.writeString(folder.resolve("chat.jsonl"), """
                {"conversation":"c1","time":"2025-04-01T09:59:00Z","role":"user","content":"Good morning."}
                {"conversation":"c1","time":"2025-04-01T09:59:30Z","role":"assistant","content":"Morning!"}
                {"conversation":"c1","time":"2025-04-01T10:00:00Z","role":"user","content":"Which city does Ana live in?"%s}
                {"conversation":"c1","time":"2025-04-01T10:00:05Z","role":"assistant","content":"Ana lives in Boston."}
                """.formatted(recalled));
        return new MovedStore(ledger, transcript);
    }

    public static MovedStore writeIn(Path folder) throws IOException {
        return writeIn(folder, ",\"recalled\":[\"m1\",\"m3\"]");
    }

    /** Gives the old city whenever its prompt holds it. */
    public static LoopbackServer gullibleModel() throws IOException {
        AtomicReference<LoopbackServer> server = new AtomicReference<>();
        server.set(new LoopbackServer(exchange -> {
            List<LoopbackServer.Request> requests = server.get().requests();
            String prompt = requests.get(requests.size() - 1).body();
            LoopbackServer.chat(prompt.contains("Boston") ? "=Boston <b>" : "Denver", "stop")
                    .handle(exchange);
        }));
        return server.get();
    }
}
