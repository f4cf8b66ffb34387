#include "model_painter.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "model_gl.hpp"
#include "model_shaders.hpp"

namespace support {

namespace {

namespace rig = flipbook::rig;

template <class Container>
int length_of(const Container& items) {
    return static_cast<int>(items.size());
}

template <class Container>
auto& item(Container& items, int index) {
    return items.at(static_cast<std::size_t>(index));
}

int wrap_mode(rig::Wrap wrap) {
    const std::array<int, 3> modes{model_gl::repeat, model_gl::clamp_to_edge, model_gl::mirrored_repeat};
    return item(modes, static_cast<int>(wrap));
}

/// Returns the alpha below which a pixel is not drawn. Pixels are never translucent, so a blended material uses one
/// half.
float cutoff_of(const rig::Material& material) {
    if (material.alpha == rig::Alpha::opaque) return -1;
    return material.alpha == rig::Alpha::mask ? material.alpha_cutoff : 0.5f;
}

} // namespace

struct ModelPainter::State {
    struct Buffers {
        model_gl::Name vertex_array = 0;
        /// Positions, normals, UVs, colours, influences and indices.
        std::array<model_gl::Name, 6> names{};
    };

    const rig::Model* model = nullptr;
    PainterOptions options;
    model_gl::Functions gl;
    model_gl::Name program = 0;
    model_gl::Name depth = 0;
    std::vector<Buffers> meshes;
    /// One for each of the model's images, and then a white one.
    std::vector<model_gl::Name> textures;

    State(ProcAddress get_proc_address, const rig::Model& source, const PainterOptions& settings)
        : model(&source), options(settings), gl{get_proc_address} {}
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        for (const Buffers& mesh : meshes) {
            gl.delete_vertex_arrays(1, &mesh.vertex_array);
            gl.delete_buffers(length_of(mesh.names), mesh.names.data());
        }
        gl.delete_textures(length_of(textures), textures.data());
        gl.delete_program(program);
        gl.delete_renderbuffers(1, &depth);
    }

    [[nodiscard]] int uniform(const char* name) const { return gl.get_uniform_location(program, name); }

    flipbook::Result<void> link() {
        program = gl.create_program();
        std::string messages;
        std::array<char, 1024> log{};
        const auto attach = [&](model_gl::Enum kind, const std::vector<const char*>& sources) {
            const model_gl::Name shader = gl.create_shader(kind);
            gl.shader_source(shader, length_of(sources), sources.data(), nullptr);
            gl.compile_shader(shader);
            gl.get_shader_info_log(shader, length_of(log), nullptr, log.data());
            messages += log.data();
            gl.attach_shader(program, shader);
            gl.delete_shader(shader); // GL keeps it for as long as the program exists
        };
        attach(model_gl::vertex_shader, {model_shaders::vertex, options.shape});
        attach(model_gl::fragment_shader, {model_shaders::fragment});
        gl.link_program(program);
        int linked = 0;
        gl.get_program(program, model_gl::link_status, &linked);
        if (linked != 0) return {};
        gl.get_program_info_log(program, length_of(log), nullptr, log.data());
        return flipbook::Error{"the driver refused a shader: " + messages + log.data()};
    }

    template <class T>
    void fill(model_gl::Name buffer, std::span<const T> items, model_gl::Enum target = model_gl::array_buffer) const {
        gl.bind_buffer(target, buffer);
        gl.buffer_data(target, static_cast<std::ptrdiff_t>(items.size_bytes()), items.data(), model_gl::stream_draw);
    }

    void add(const rig::Mesh& mesh) {
        Buffers& buffers = meshes.emplace_back();
        gl.gen_vertex_arrays(1, &buffers.vertex_array);
        gl.bind_vertex_array(buffers.vertex_array);
        gl.gen_buffers(length_of(buffers.names), buffers.names.data());
        const auto floats = [&]<class T>(unsigned int location, const std::vector<T>& items) {
            fill<T>(buffers.names.at(location), items);
            gl.vertex_attrib_pointer(location, T::length(), model_gl::float_type, 0, sizeof(T), nullptr);
        };
        floats(0, mesh.positions);
        floats(1, mesh.normals);
        floats(2, mesh.uvs);
        floats(3, mesh.colors);
        constexpr int stride = sizeof(rig::Influence);
        fill<rig::Influence>(buffers.names[4], mesh.influences);
        gl.vertex_attrib_i_pointer(4U, 4, model_gl::unsigned_short, stride,
                                   model_gl::buffer_offset(offsetof(rig::Influence, joints)));
        gl.vertex_attrib_pointer(5, 4, model_gl::float_type, 0, stride,
                                 model_gl::buffer_offset(offsetof(rig::Influence, weights)));
        for (unsigned int location = 0; location < 6; ++location) gl.enable_vertex_attrib_array(location);
        fill<std::uint32_t>(buffers.names[5], mesh.indices, model_gl::element_array_buffer);
    }

    void add(const flipbook::Image& image) {
        gl.gen_textures(1, &textures.emplace_back());
        gl.bind_texture(model_gl::texture_2d, textures.back());
        gl.tex_image_2d(model_gl::texture_2d, 0, model_gl::srgb8_alpha8, image.size.x, image.size.y, 0, model_gl::rgba,
                        model_gl::unsigned_byte, image.pixels.data());
        gl.generate_mipmap(model_gl::texture_2d);
    }

    void use(const rig::Material& material) const {
        gl.bind_texture(model_gl::texture_2d, material.image < 0 ? textures.back() : item(textures, material.image));
        const auto set = [this](model_gl::Enum what, int value) {
            gl.tex_parameter(model_gl::texture_2d, what, value);
        };
        set(model_gl::texture_mag_filter, material.nearest ? model_gl::nearest : model_gl::linear);
        set(model_gl::texture_min_filter, material.nearest ? model_gl::nearest : model_gl::linear_mipmap_linear);
        set(model_gl::texture_wrap_s, wrap_mode(material.wrap_u));
        set(model_gl::texture_wrap_t, wrap_mode(material.wrap_v));
        gl.uniform_4f(uniform("u_color"), material.color.x, material.color.y, material.color.z, material.color.w);
        gl.uniform_1f(uniform("u_cutoff"), cutoff_of(material));
        gl.uniform_1i(uniform("u_shades"), material.unlit ? 1 : options.shades);
        gl.uniform_1i(uniform("u_depth_as_alpha"), options.depth_as_alpha ? 1 : 0);
        (material.double_sided ? gl.disable : gl.enable)(model_gl::cull_face);
    }
};

flipbook::Result<ModelPainter> ModelPainter::make(ProcAddress get_proc_address, const rig::Model& model,
                                                  const PainterOptions& options) {
    const auto state = std::make_shared<State>(get_proc_address, model, options);
    if (const flipbook::Result<void> linked = state->link(); !linked) return linked.error();

    const auto white = flipbook::Image::filled({1, 1}, {255, 255, 255, 255});
    int longest_side = 0;
    state->gl.get_integer(model_gl::max_texture_size, &longest_side);
    for (const flipbook::Image& image : model.images) {
        if (image.size.x > longest_side || image.size.y > longest_side)
            return flipbook::Error{"image " + std::to_string(state->textures.size()) + ": expected sides of at most " +
                                   std::to_string(longest_side) + " pixels, found " + std::to_string(image.size.x) +
                                   "x" + std::to_string(image.size.y)};
        state->add(image.pixels.empty() ? white : image);
    }
    state->add(white);
    for (const rig::Mesh& mesh : model.meshes) state->add(mesh);
    state->gl.gen_renderbuffers(1, &state->depth);
    state->gl.bind_renderbuffer(model_gl::renderbuffer, state->depth);
    state->gl.renderbuffer_storage(model_gl::renderbuffer, model_gl::depth_component24, options.size.x, options.size.y);
    return ModelPainter(state);
}

void ModelPainter::begin() const {
    state_->gl.framebuffer_renderbuffer(model_gl::framebuffer, model_gl::depth_attachment, model_gl::renderbuffer,
                                        state_->depth);
    state_->gl.clear(model_gl::depth_buffer_bit);
    state_->gl.enable(model_gl::depth_test);
}

void ModelPainter::set_matrices(const char* uniform, std::span<const glm::mat4> matrices) const {
    if (matrices.empty()) return;
    state_->gl.use_program(state_->program);
    state_->gl.uniform_matrix_4(state_->uniform(uniform), length_of(matrices), 0, &matrices[0][0].x);
}

void ModelPainter::reshape(int mesh, std::span<const glm::vec3> positions, std::span<const glm::vec3> normals) const {
    state_->fill(item(state_->meshes, mesh).names[0], positions);
    state_->fill(item(state_->meshes, mesh).names[1], normals);
}

void ModelPainter::draw(int mesh, const glm::mat4& view, const glm::mat4& projection, bool mirrored) const {
    const rig::Mesh& source = item(state_->model->meshes, mesh);
    set_matrices("u_view", {&view, 1});
    set_matrices("u_projection", {&projection, 1});
    state_->use(item(state_->model->materials, source.material));
    state_->gl.front_face(mirrored ? model_gl::cw : model_gl::ccw);
    state_->gl.bind_vertex_array(item(state_->meshes, mesh).vertex_array);
    state_->gl.draw_elements(model_gl::triangles, length_of(source.indices), model_gl::unsigned_int,
                             model_gl::buffer_offset(0));
}

} // namespace support
