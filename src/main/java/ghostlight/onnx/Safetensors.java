package ghostlight.onnx;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/** The table of contents of a {@code .safetensors} file. */
final class Safetensors {
    /** Where a tensor's bytes lie in the file. */
    record Tensor(List<Long> shape, long offset, long length) {}

    private static final int MAX_HEADER = 10_000_000;

    private final JsonNode header;
    private final long dataStart;

    Safetensors(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            long length = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(Long.BYTES), Long.BYTES))
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getLong();
            if (length <= 0 || length > MAX_HEADER) {
                throw new IOException(file.getFileName() + ": no safetensors header");
            }
            header = new ObjectMapper().readTree(in.readNBytes((int) length));
            dataStart = Long.BYTES + length;
        }
    }

    boolean has(String name) {
        return header.has(name);
    }

    Tensor floats(String name) throws IOException {
        JsonNode entry = header.path(name);
        if (!entry.path("dtype").asText().equals("F32")) {
            throw new IOException("no 32-bit tensor " + name);
        }
        long start = entry.path("data_offsets").path(0).asLong();
        long end = entry.path("data_offsets").path(1).asLong();
        return new Tensor(
                entry.path("shape").valueStream().map(JsonNode::asLong).toList(), dataStart + start, end - start);
    }
}
