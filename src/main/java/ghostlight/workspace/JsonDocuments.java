package ghostlight.workspace;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A store's documents of one kind, as records. The kind's name carries its format's version. */
public final class JsonDocuments<T> {
    private static final ObjectMapper JSON = JsonMapper.builder()
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL))
            .build();

    private final Documents documents;
    private final String kind;
    private final Class<T> type;

    public JsonDocuments(Documents documents, String kind, Class<T> type) {
        this.documents = documents;
        this.kind = kind;
        this.type = type;
    }

    /** By name. */
    public Map<String, T> all() {
        Map<String, T> values = new TreeMap<>();
        documents.all(kind).forEach((name, body) -> {
            try {
                values.put(name, JSON.readValue(body, type));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        });
        return values;
    }

    public void put(Map<String, T> values) {
        replace(List.of(), values);
    }

    /** Removes some and puts others, all or none. */
    public void replace(Collection<String> removed, Map<String, T> values) {
        Map<String, String> bodies = new HashMap<>();
        values.forEach((name, value) -> {
            try {
                bodies.put(name, JSON.writeValueAsString(value));
            } catch (JsonProcessingException e) {
                throw new UncheckedIOException(e);
            }
        });
        documents.replace(kind, removed, bodies);
    }

    public void remove(Collection<String> names) {
        documents.remove(kind, names);
    }
}
