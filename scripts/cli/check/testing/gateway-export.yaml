# In the form of API Gateway's export, with differences from the contract planted in it.
openapi: 3.0.1
info: { title: documents, version: '1' }
servers:
  - url: https://abc123.execute-api.example/{basePath}
    variables: { basePath: { default: /staging } }
paths:
  /csp-doc-management-api/v1/documents:
    options: &preflight
      responses: { 200: { description: CORS, content: {} } }
      x-amazon-apigateway-integration: { type: mock }
    post:
      parameters:
        - { name: X-Tenant, in: header, required: true, schema: { type: string } }
        - { name: Authorization, in: header, required: true, schema: { type: string } }
      responses:
        200:
          description: A page
          content:
            application/json:
              schema:
                properties:
                  documents: { type: array, items: { $ref: '#/components/schemas/Document' } }
                  total: { type: string }
  /csp-doc-management-api/v1/get-category-list:
    options: *preflight
    post:
      responses:
        200:
          description: Wrapped
          content:
            application/json:
              schema: { properties: { data: { type: array, items: { type: object } } } }
  /csp-doc-management-api/v1/access-list/{documentId}:
    get:
      responses:
        200:
          { description: No model, content: { application/json: { schema: { $ref: '#/components/schemas/Empty' } } } }
  /csp-doc-management-api/v1/generate-links:
    post:
      requestBody:
        content:
          application/json:
            schema: { required: [uploadCount], properties: { uploadCount: { type: integer } } }
      responses: { 200: { description: Links } }
  /csp-doc-management-api/v1/file-status/:
    post:
      requestBody: { $ref: '#/components/requestBodies/Key' }
      responses:
        200:
          description: The bare status
          content: { application/json: { schema: { type: string, enum: [inprogress, success, failed] } } }
  /csp-doc-management-api/v1/requests/document-request-total:
    post: { responses: { 200: { description: Moved } } }
  /csp-doc-management-api/v1/upload/{proxy+}:
    x-amazon-apigateway-any-method: { responses: {} }
  /health:
    get: { responses: { 200: { description: Up } } }
components:
  requestBodies:
    Key: { content: { application/json: { schema: { required: [key], properties: { key: { type: string } } } } } }
  schemas:
    Empty: { title: Empty Schema, type: object }
    Record:
      type: object
      properties:
        id: { type: string }
        parent: { $ref: '#/components/schemas/Document' }
    Document:
      allOf:
        - $ref: '#/components/schemas/Record'
        - properties:
            documentTitle: { type: string }
            is_urgent: { type: boolean, nullable: true }
            importance: { type: object, properties: { level: { type: integer } } }
            state: { type: string, enum: [NNIP_REQUESTED, APPROVED] }
