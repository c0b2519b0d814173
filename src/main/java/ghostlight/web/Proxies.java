package ghostlight.web;

import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads {@code https_proxy}, {@code http_proxy}, {@code all_proxy} and {@code no_proxy}, as curl does. */
final class Proxies extends ProxySelector {
    private final Map<String, String> environment;

    Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public List<Proxy> select(URI target) {
        Optional<URI> proxy = proxyFor(target);
        if (proxy.isEmpty()) {
            return exempt(target)
                    ? List.of(Proxy.NO_PROXY)
                    : ProxySelector.getDefault().select(target);
        }
        int port = proxy.get().getPort() < 0 ? 80 : proxy.get().getPort();
        return List.of(new Proxy(
                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(proxy.get().getHost(), port)));
    }

    @Override
    public void connectFailed(URI target, SocketAddress proxy, IOException failure) {
        // There is no second proxy to try; the caller reports the failure.
    }

    /** The header for a proxy whose address holds a name and a password. */
    Optional<String> authorization(URI target) {
        return proxyFor(target)
                .map(URI::getUserInfo)
                .map(user -> "Basic " + Base64.getEncoder().encodeToString(user.getBytes(StandardCharsets.UTF_8)));
    }

    private Optional<URI> proxyFor(URI target) {
        if (exempt(target)) {
            return Optional.empty();
        }
        return variable(target.getScheme().toLowerCase(Locale.ROOT) + "_proxy")
                .or(() -> variable("all_proxy"))
                .map(this::address);
    }

    private URI address(String variable) {
        String value = environment.getOrDefault(variable, "").strip();
        return WebAddress.uri(value.contains("://") ? value : "http://" + value)
                .filter(proxy -> WebAddress.isWeb(proxy) && proxy.getScheme().equalsIgnoreCase("http"))
                .orElseThrow(() -> new GhostlightException(Message.of("models.badProxy", variable)));
    }

    // What is sent to a model on this computer must not leave it by way of a proxy.
    private boolean exempt(URI target) {
        String host = target.getHost().toLowerCase(Locale.ROOT);
        String list = variable("no_proxy").map(environment::get).orElse("");
        return WebAddress.isThisComputer(target)
                || Pattern.compile("[,\\s]+")
                        .splitAsStream(list.toLowerCase(Locale.ROOT))
                        .map(entry -> entry.replaceFirst("^\\*?\\.", ""))
                        .anyMatch(entry -> entry.equals("*")
                                || ("." + host).endsWith("." + entry)
                                || entry.equals(host + ":" + target.getPort()));
    }

    /** The spelling of the variable that is set, if one is. */
    private Optional<String> variable(String name) {
        return Stream.of(name, name.toUpperCase(Locale.ROOT))
                .filter(spelling -> !environment.getOrDefault(spelling, "").isBlank())
                .findFirst();
    }
}
