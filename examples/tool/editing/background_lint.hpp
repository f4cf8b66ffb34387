// Lints a revision on a thread, since that reads every pixel.
#pragma once
#include <chrono>
#include <future>
#include <memory>
#include <vector>

#include "revision.hpp"

namespace tool::editing {

using Findings = fb::Result<std::vector<fb::Finding>>;

class BackgroundLint {
public:
    /// Returns the latest findings. There are none until the first run ends.
    [[nodiscard]] const std::shared_ptr<const Findings>& findings() const { return findings_; }

    /// Takes up a run that has ended, and starts one if the last was not of this revision.
    void follow(const Revision& revision) {
        if (run_.valid() && run_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        if (run_.valid()) findings_ = std::make_shared<const Findings>(run_.get());
        if (linted_ == revision.loaded.asset) return;
        linted_ = revision.loaded.asset;
        run_ = std::async(std::launch::async, lint, linted_, revision.art, revision.graph_findings);
    }

    /// Waits until the findings are those of this revision.
    void wait_for(const Revision& revision) {
        for (follow(revision); run_.valid(); follow(revision)) run_.wait();
    }

private:
    static Findings lint(const std::shared_ptr<const fb::Asset>& asset, const std::shared_ptr<const fb::Asset>& art,
                         const fb::Result<std::vector<fb::GraphFinding>>& of_graph) {
        fb::Asset whole = *asset;
        whole.images = art->images;
        Findings findings = fb::lint(whole);
        if (!findings || !of_graph) return findings ? Findings(of_graph.error()) : findings;
        for (const fb::GraphFinding& found : *of_graph)
            findings->push_back(
                {.rule = found.rule, .animation = found.name, .message = found.message, .place = found.place});
        return findings;
    }

    std::shared_ptr<const Findings> findings_ = std::make_shared<const Findings>(std::vector<fb::Finding>());
    std::shared_ptr<const fb::Asset> linted_;
    std::future<Findings> run_;
};

} // namespace tool::editing
