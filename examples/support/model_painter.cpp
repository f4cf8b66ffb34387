#include "model_painter.hpp"

#include <flipbook/gl/api.hpp>

#include <array>
#include <cstddef>
#include <string>
#include <vector>

#include "model_shaders.hpp"

namespace support {

namespace {

namespace rig = flipbook::rig;
namespace gpu = flipbook::detail::gpu;
using flipbook::detail::at;
using flipbook::detail::count_of;

/// The GL constants of the same names that the sprite renderer has no use for.
namespace gl3d {
constexpr gpu::Enum ccw = 0x0901;
constexpr gpu::Enum cw = 0x0900;
constexpr gpu::Enum depth_attachment = 0x8D00;
constexpr gpu::Enum depth_buffer_bit = 0x0100;
constexpr gpu::Enum depth_component24 = 0x81A6;
constexpr gpu::Enum element_array_buffer = 0x8893;
constexpr gpu::Enum framebuffer = 0x8D40;
constexpr gpu::Enum linear_mipmap_linear = 0x2703;
constexpr gpu::Enum mirrored_repeat = 0x8370;
constexpr gpu::Enum renderbuffer = 0x8D41;
constexpr gpu::Enum repeat = 0x2901;
constexpr gpu::Enum srgb8_alpha8 = 0x8C43;
constexpr gpu::Enum triangles = 0x0004;
constexpr gpu::Enum unsigned_int = 0x1405;
constexpr gpu::Enum unsigned_short = 0x1403;
} // namespace gl3d

int wrap_mode(rig::Wrap wrap) {
    const std::array<int, 3> modes{gl3d::repeat, gpu::clamp_to_edge, gl3d::mirrored_repeat};
    return at(modes, static_cast<int>(wrap));
}

/// Pixels are never translucent, so a blended material is cut at one half.
float cutoff_of(const rig::Material& material) {
    if (material.alpha == rig::Alpha::opaque) return -1;
    return material.alpha == rig::Alpha::mask ? material.alpha_cutoff : 0.5f;
}

} // namespace

struct ModelPainter::State {
    struct Buffers {
        gpu::Name vertex_array = 0;
        /// Positions, normals, UVs, colours, influences and indices.
        std::array<gpu::Name, 6> names{};
    };

    const rig::Model* model = nullptr;
    PainterOptions options;
    gpu::Api api;
    GlCalls gl;
    gpu::Name program = 0;
    gpu::Name depth = 0;
    std::vector<Buffers> meshes;
    /// One for each of the model's images, and then a white one.
    std::vector<gpu::Name> textures;

    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    ~State() {
        for (const Buffers& mesh : meshes) {
            api.delete_vertex_arrays(1, &mesh.vertex_array);
            api.delete_buffers(count_of(mesh.names), mesh.names.data());
        }
        api.delete_textures(count_of(textures), textures.data());
        api.delete_program(program);
        gl("glDeleteRenderbuffers", 1, static_cast<const gpu::Name*>(&depth));
    }

    [[nodiscard]] int uniform(const char* name) const { return api.get_uniform_location(program, name); }

    flipbook::Result<void> link() {
        program = api.create_program();
        std::string complaints;
        std::array<char, 1024> log{};
        const auto attach = [&](gpu::Enum kind, const std::vector<const char*>& sources) {
            const gpu::Name shader = api.create_shader(kind);
            api.shader_source(shader, count_of(sources), sources.data(), nullptr);
            api.compile_shader(shader);
            api.get_shader_info_log(shader, count_of(log), nullptr, log.data());
            complaints += log.data();
            api.attach_shader(program, shader);
            api.delete_shader(shader); // it lives for as long as the program
        };
        attach(gpu::vertex_shader, {model_shaders::vertex, options.shape});
        attach(gpu::fragment_shader, {model_shaders::fragment});
        api.link_program(program);
        int linked = 0;
        api.get_program(program, gpu::link_status, &linked);
        if (linked != 0) return {};
        api.get_program_info_log(program, count_of(log), nullptr, log.data());
        return flipbook::Error{"the driver refused a shader: " + complaints + log.data()};
    }

    template <class T>
    void fill(gpu::Name buffer, std::span<const T> items, gpu::Enum target = gpu::array_buffer) const {
        api.bind_buffer(target, buffer);
        api.buffer_data(target, static_cast<std::ptrdiff_t>(items.size_bytes()), items.data(), gpu::stream_draw);
    }

    void add(const rig::Mesh& mesh) {
        Buffers& buffers = meshes.emplace_back();
        api.gen_vertex_arrays(1, &buffers.vertex_array);
        api.bind_vertex_array(buffers.vertex_array);
        api.gen_buffers(count_of(buffers.names), buffers.names.data());
        const auto floats = [&]<class T>(unsigned int location, const std::vector<T>& items) {
            fill<T>(buffers.names.at(location), items);
            api.vertex_attrib_pointer(location, T::length(), gpu::float_type, 0, sizeof(T), nullptr);
        };
        floats(0, mesh.positions);
        floats(1, mesh.normals);
        floats(2, mesh.uvs);
        floats(3, mesh.colors);
        constexpr int stride = sizeof(rig::Influence);
        fill<rig::Influence>(buffers.names[4], mesh.influences);
        gl("glVertexAttribIPointer", 4U, 4, gl3d::unsigned_short, stride,
           gpu::buffer_offset(offsetof(rig::Influence, joints)));
        api.vertex_attrib_pointer(5, 4, gpu::float_type, 0, stride,
                                  gpu::buffer_offset(offsetof(rig::Influence, weights)));
        for (unsigned int location = 0; location < 6; ++location) api.enable_vertex_attrib_array(location);
        fill<std::uint32_t>(buffers.names[5], mesh.indices, gl3d::element_array_buffer);
    }

    void add(const flipbook::Image& image) {
        api.gen_textures(1, &textures.emplace_back());
        api.bind_texture(gpu::texture_2d, textures.back());
        api.tex_image_2d(gpu::texture_2d, 0, gl3d::srgb8_alpha8, image.size.x, image.size.y, 0, gpu::rgba,
                         gpu::unsigned_byte, image.pixels.data());
        gl("glGenerateMipmap", gpu::texture_2d);
    }

    void use(const rig::Material& material) const {
        api.bind_texture(gpu::texture_2d, material.image < 0 ? textures.back() : at(textures, material.image));
        const auto set = [this](gpu::Enum what, int value) { api.tex_parameter(gpu::texture_2d, what, value); };
        set(gpu::texture_mag_filter, material.nearest ? gpu::nearest : gpu::linear);
        set(gpu::texture_min_filter, material.nearest ? gpu::nearest : gl3d::linear_mipmap_linear);
        set(gpu::texture_wrap_s, wrap_mode(material.wrap_u));
        set(gpu::texture_wrap_t, wrap_mode(material.wrap_v));
        api.uniform_4f(uniform("u_color"), material.color.x, material.color.y, material.color.z, material.color.w);
        gl("glUniform1f", uniform("u_cutoff"), cutoff_of(material));
        api.uniform_1i(uniform("u_shades"), material.unlit ? 1 : options.shades);
        api.uniform_1i(uniform("u_depth_as_alpha"), options.depth_as_alpha ? 1 : 0);
        api.set(gpu::cull_face, !material.double_sided);
    }
};

flipbook::Result<ModelPainter> ModelPainter::make(ProcAddress get_proc_address, const rig::Model& model,
                                                  const PainterOptions& options) {
    const flipbook::Result<gpu::Api> api = gpu::load_api(get_proc_address);
    if (!api) return api.error();
    const auto state = std::make_shared<State>();
    state->model = &model;
    state->options = options;
    state->api = *api;
    state->gl = {get_proc_address};
    if (const flipbook::Result<void> linked = state->link(); !linked) return linked.error();

    const auto white = flipbook::Image::filled({1, 1}, {255, 255, 255, 255});
    for (const flipbook::Image& image : model.images) {
        if (image.size.x > api->longest_texture_side || image.size.y > api->longest_texture_side)
            return flipbook::detail::fail("image ", state->textures.size(), ": expected sides of at most ",
                                          api->longest_texture_side, " pixels, found ", image.size);
        state->add(image.pixels.empty() ? white : image);
    }
    state->add(white);
    for (const rig::Mesh& mesh : model.meshes) state->add(mesh);
    state->gl("glGenRenderbuffers", 1, &state->depth);
    state->gl("glBindRenderbuffer", gl3d::renderbuffer, state->depth);
    state->gl("glRenderbufferStorage", gl3d::renderbuffer, gl3d::depth_component24, options.size.x, options.size.y);
    return ModelPainter(state);
}

void ModelPainter::begin() const {
    state_->gl("glFramebufferRenderbuffer", gl3d::framebuffer, gl3d::depth_attachment, gl3d::renderbuffer,
               state_->depth);
    state_->gl("glClear", gl3d::depth_buffer_bit);
    state_->api.enable(gpu::depth_test);
}

void ModelPainter::set_matrices(const char* uniform, std::span<const glm::mat4> matrices) const {
    if (matrices.empty()) return;
    state_->api.use_program(state_->program);
    state_->api.uniform_matrix_4(state_->uniform(uniform), count_of(matrices), 0, &matrices[0][0].x);
}

void ModelPainter::reshape(int mesh, std::span<const glm::vec3> positions, std::span<const glm::vec3> normals) const {
    state_->fill(at(state_->meshes, mesh).names[0], positions);
    state_->fill(at(state_->meshes, mesh).names[1], normals);
}

void ModelPainter::draw(int mesh, const glm::mat4& view, const glm::mat4& projection, bool mirrored) const {
    const rig::Mesh& source = at(state_->model->meshes, mesh);
    set_matrices("u_view", {&view, 1});
    set_matrices("u_projection", {&projection, 1});
    state_->use(at(state_->model->materials, source.material));
    state_->gl("glFrontFace", mirrored ? gl3d::cw : gl3d::ccw);
    state_->api.bind_vertex_array(at(state_->meshes, mesh).vertex_array);
    state_->gl("glDrawElements", gl3d::triangles, count_of(source.indices), gl3d::unsigned_int, gpu::buffer_offset(0));
}

} // namespace support
